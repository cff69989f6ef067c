pub(super) mod outline;
