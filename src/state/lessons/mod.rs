pub(super) mod lesson;
mod teaching;
