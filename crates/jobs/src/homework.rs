//! Homework.
