"""What a translation must keep of its source."""
import re

# The same ones must be in both texts: the program fills them in or acts on them.
EXACT = {
    "placeholder": r"%L?(?:\d\d?|n)|\$\$?\{[^}]*\}",
    "markup": r"</?(?:a|b|i|p|br|em|strong|code|tt|pre|span|ul|ol|li)\b[^>]*>|\*\*|;;|^#+ ",
}
# These must be in the translation as they stand: the user types them or looks for them.
LITERAL = [
    r"`([^`\n]+)`",
    r'"([a-z_]+)"',
    r"(?<![\w%}-])--?[A-Za-z][\w-]*\w",
    r"https?://[^\s\"”)]*[\w/]",
    r"(?<![\w/%}.])~?/[\w.-]+(?:/[\w.-]+)*(?<!\.)",
    r"\*\.\w+",
    r"\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b",
    r"\bjetwright (?:--)?[a-z]+(?:-[a-z]+)*",
    r"\bsudo (?:apt|apt-get|systemctl|usermod|dpkg|nvpmodel|ldconfig|chown|date)\b(?: install| update)?",
]
MNEMONIC = r"(?<!&)&(?![&\s]|\w+;)"


def problems(source: str, translation: str) -> list[str]:
    found = []
    for kind, pattern in EXACT.items():
        before, after = (set(re.findall(pattern, text, re.ASCII)) for text in (source, translation))
        found += [f"lost the {kind} {mark}" for mark in sorted(before - after)]
        found += [f"added the {kind} {mark}" for mark in sorted(after - before)]
    for pattern in LITERAL:
        found += [f"lost the literal {word}" for word in re.findall(pattern, source, re.ASCII)
                  if word not in translation]
    if len(re.findall(MNEMONIC, source)) != len(re.findall(MNEMONIC, translation)):
        found.append("differs in its & mnemonic")
    if any(edge(source, "\n") != edge(translation, "\n") for edge in (str.startswith, str.endswith)):
        found.append("differs in the line break at its start or end")
    return found
