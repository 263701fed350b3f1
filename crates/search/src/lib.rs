//! Small searches with a fixed budget of nodes, so that the same position always gets the same answer.
