//! choosing
