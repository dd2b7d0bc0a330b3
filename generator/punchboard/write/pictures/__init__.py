"""The picture pipeline: each picture cropped, reduced and converted once, for any writer."""
