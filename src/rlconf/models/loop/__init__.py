"""The compiled loop over trials, and what hands it a learner."""
