"""From a sentence and a target style to ranked fixes on the source."""
