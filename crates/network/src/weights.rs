//! The weights, and the file that holds them.

use crate::shape::{BUCKETS, HIDDEN, INPUTS};

const FILE: &[u8] = include_bytes!("../weights.bin");

/// A network's weights, in the fixed points of [`shape`](crate::shape).
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Weights {
    /// What each input adds to the hidden layer.
    pub inputs: Vec<[i16; HIDDEN]>,
    /// The hidden layer of an empty board.
    pub bias: [i16; HIDDEN],
    /// For each bucket, the last layer of the mover and then that of the other side.
    pub outputs: Vec<[i16; HIDDEN]>,
    /// For each bucket, the centipawns that having the move is worth.
    pub tempo: [i16; BUCKETS],
    /// The centipawns that each input is worth by itself.
    pub squares: Vec<i16>,
}

impl Weights {
    /// The file: the fields in their order, as little-endian 16-bit integers.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.inputs.as_flattened(), &self.bias, self.outputs.as_flattened(), &self.tempo, &self.squares]
            .concat()
            .into_iter()
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    pub(crate) fn committed() -> Weights {
        let mut numbers = FILE.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| numbers.next().expect("the committed weights have the network's shape");
        Weights {
            inputs: (0..INPUTS).map(|_| std::array::from_fn(&mut next)).collect(),
            bias: std::array::from_fn(&mut next),
            outputs: (0..2 * BUCKETS).map(|_| std::array::from_fn(&mut next)).collect(),
            tempo: std::array::from_fn(&mut next),
            squares: (0..INPUTS).map(&mut next).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_read_whole_and_stays_within_400_kb() {
        assert!(Weights::committed().to_bytes() == FILE);
        assert!(FILE.len() <= 400_000);
    }

    #[test]
    fn a_weight_of_the_last_layer_times_a_hidden_value_fits_16_bits() {
        let outputs = Weights::committed().outputs;
        assert!(
            outputs
                .as_flattened()
                .iter()
                .all(|weight| weight.checked_mul(crate::shape::HIDDEN_ONE).is_some())
        );
    }
}
