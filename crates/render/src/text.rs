//! Keeps text as text in markup, and breaks it into lines.

use tactica_record::printable;

/// Text for an element or a quoted attribute of HTML or SVG.
pub(crate) fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Lines of at most `width` characters. A longer word has a line to itself.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fill_the_width_and_no_more() {
        assert_eq!(wrapped("Nf5+ forks two men", 10), ["Nf5+ forks", "two men"]);
        assert_eq!(wrapped("a discovered b", 3), ["a", "discovered", "b"]);
    }

    #[test]
    fn markup_and_controls_are_disarmed() {
        assert_eq!(escaped("<b a=\"&\">\u{1b}\u{202e}é"), "&lt;b a=&quot;&amp;&quot;&gt;\u{fffd}\u{fffd}é");
    }
}
