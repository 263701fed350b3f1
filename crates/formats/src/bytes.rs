//! Looks into text that is not yet decoded.

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES * 0x80;

/// The high bit of each byte of `word` that is below `limit`, which is at most 128.
#[inline]
fn below(word: u64, limit: u8) -> u64 {
    !(((word & !HIGH_BITS) + ONES * u64::from(0x80 - limit)) | word) & HIGH_BITS
}

/// The high bit of each byte of `word` that is `byte`.
#[inline]
fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

/// Calls `found` with each index of `byte` in `text`, in order. It takes eight bytes at a time, since for a row
/// `memchr` takes longer to start.
#[inline]
pub(crate) fn for_each_index(text: &[u8], byte: u8, mut found: impl FnMut(usize)) {
    let (words, tail) = text.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        let mut hits = equal(u64::from_le_bytes(*word), byte);
        while hits != 0 {
            found(index * 8 + hits.trailing_zeros() as usize / 8);
            hits &= hits - 1;
        }
    }
    (text.len() - tail.len()..text.len()).filter(|&index| text[index] == byte).for_each(found);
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
        for (length, byte) in (1..20).flat_map(|length| (0..=u8::MAX).map(move |byte| (length, byte))) {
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
