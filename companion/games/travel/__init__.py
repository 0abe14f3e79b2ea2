"""What Journeys and Convoy share."""
