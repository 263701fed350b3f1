//! Looks into text that is not yet decoded.

/// A bit for each of 64 bytes that is `byte`, the lowest for the first.
#[inline]
fn places_of(byte: u8, block: &[u8; 64]) -> u64 {
    /// Gathers the lowest bits of a word's bytes in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let hits = block.map(|own| u8::from(own == byte));
    let words = hits.as_chunks::<8>().0.iter().map(|word| u64::from_le_bytes(*word));
    words.rev().fold(0, |places, word| places << 8 | word.wrapping_mul(GATHER) >> 56)
}

/// Calls `found` with each index of `byte` in `text`, in order. For cells as short as a row's, `memchr` takes longer to
/// start than to find one.
#[inline]
pub(crate) fn for_each_index(text: &[u8], byte: u8, mut found: impl FnMut(usize)) {
    let ((blocks, tail), mut last) = (text.as_chunks::<64>(), [!byte; 64]);
    last[..tail.len()].copy_from_slice(tail);
    for (index, block) in blocks.iter().chain([&last]).enumerate() {
        let mut places = places_of(byte, block);
        while places != 0 {
            found(index * 64 + places.trailing_zeros() as usize);
            places &= places - 1;
        }
    }
}

/// The first character of `text`, if it is whole.
pub(crate) fn first_char(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_seen_at_every_place() {
        for (length, byte) in [1, 9, 63, 64, 65, 130]
            .into_iter()
            .flat_map(|length| (0..=u8::MAX).map(move |byte| (length, byte)))
        {
            for place in 0..length {
                let mut text = vec![b'-'; length];
                text[place] = byte;
                let mut commas = Vec::new();
                for_each_index(&text, b',', |index| commas.push(index));
                assert_eq!(commas, if byte == b',' { vec![place] } else { vec![] });
            }
        }
    }
}
