//! A text beside its messages.

use tactica_story::game::Said;

use crate::StoredMessage;

/// Some sentences, in English and in the form that can be translated.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Prose {
    /// The English.
    pub text: String,
    /// The same as messages.
    pub messages: Vec<StoredMessage>,
}

impl Prose {
    /// Adds a sentence about a game.
    pub fn say(&mut self, said: &Said) {
        self.push(&said.to_string(), [said.into()]);
    }

    /// Adds sentences about a line.
    pub fn tell(&mut self, messages: &[tactica::Message]) {
        self.push(&tactica::Message::joined(messages), messages.iter().map(StoredMessage::new));
    }

    /// Adds a text that was stored with its messages.
    pub fn push(&mut self, text: &str, messages: impl IntoIterator<Item = StoredMessage>) {
        if !self.text.is_empty() && !text.is_empty() {
            self.text.push(' ');
        }
        self.text += text;
        self.messages.extend(messages);
    }
}

impl FromIterator<Said> for Prose {
    fn from_iter<I: IntoIterator<Item = Said>>(sentences: I) -> Prose {
        let mut prose = Prose::default();
        sentences.into_iter().for_each(|said| prose.say(&said));
        prose
    }
}
