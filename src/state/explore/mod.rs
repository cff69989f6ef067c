pub(super) mod survey;
