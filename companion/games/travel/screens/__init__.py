"""The pages that both games build on."""
