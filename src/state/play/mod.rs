pub(super) mod computer;
