"""願いを叶える為に鐘は鳴る: a battle royale told towards secret fates."""
