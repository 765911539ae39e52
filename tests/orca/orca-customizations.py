# Orca loads this from its folder of preferences. It changes nothing that is said.
from orca import debug, settings, speech

# The log is read while it is written.
debug.debugFile.reconfigure(line_buffering=True)

# Describing every event for the log would slow Orca so much that it skipped some.
debug.getAccessibleDetails = lambda *args, **kwargs: ""

# With no synthesiser Orca still logs its speech, and leaves no daemon behind.
speech.init = lambda: None
settings.enableBraille = False
settings.enableSound = False
settings.enableKeyEcho = False

# Unspoken, a whole page would be read in an instant, leaving the caret at its end.
settings.sayAllOnLoad = False

# What is cut short is logged like the rest, so mark where that happens.
speech.stop = lambda: debug.println(debug.LEVEL_INFO, "SPEECH STOP", True)
