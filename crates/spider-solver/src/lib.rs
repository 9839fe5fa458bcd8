//! Plays Spider Solitaire.
