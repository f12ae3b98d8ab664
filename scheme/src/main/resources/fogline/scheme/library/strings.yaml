elements:
  String is not empty:
    description: Whether a string has any characters.
    is: value
    parameters: {text: String}
    gives: boolean
    java: $text != null && !$text.isEmpty()
    cpp: "!saa::isEmpty($text)"
  Join strings:
    also: [Concatenate]
    description: Two values as one string.
    is: value
    parameters: {left: value, right: value}
    gives: String
    means: "\"\" + left + right"
  Text of:
    spelled: [String.valueOf, Integer.toString, Long.toString, Double.toString, Arrays.toString, .toString]
    description: A value as it would be printed.
    is: value
    parameters: {value: value}
    gives: String
    java:
      array: arrayText($value)
      else: String.valueOf($value)
    cpp: saa::text($value)
  Substring:
    spelled: [.substring]
    description: The part of a string from one position up to another. The first is 0.
    is: value
    parameters: {text: String, from: int, to: int}
    gives: String
    java: $text.substring($from, $to)
    cpp: saa::substring($text, $from, $to)
  Rest of string:
    spelled: [.substring]
    description: The part of a string from a position on.
    is: value
    parameters: {text: String, from: int}
    gives: String
    java: $text.substring($from)
    cpp: saa::rest($text, $from)
  String contains:
    spelled: [.contains]
    description: Whether a string holds another.
    is: value
    parameters: {text: String, part: String}
    gives: boolean
    java: $text.contains($part)
    cpp: saa::find($text, $part) >= 0
  Starts with:
    spelled: [.startsWith]
    description: Whether a string starts with another.
    is: value
    parameters: {text: String, part: String}
    gives: boolean
    java: $text.startsWith($part)
    cpp: saa::startsWith($text, $part)
  Ends with:
    spelled: [.endsWith]
    description: Whether a string ends with another.
    is: value
    parameters: {text: String, part: String}
    gives: boolean
    java: $text.endsWith($part)
    cpp: saa::endsWith($text, $part)
  Position in string:
    spelled: [.indexOf]
    description: Where a string first holds another string or a character, or -1.
    is: value
    parameters: {text: String, part: value}
    gives: int
    java: $text.indexOf($part)
    cpp: saa::find($text, $part)
  Upper case:
    spelled: [.toUpperCase]
    description: A string in capitals.
    is: value
    parameters: {text: String}
    gives: String
    java: $text.toUpperCase(Locale.ROOT)
    cpp: saa::upperCase($text)
  Lower case:
    spelled: [.toLowerCase]
    description: A string in small letters.
    is: value
    parameters: {text: String}
    gives: String
    java: $text.toLowerCase(Locale.ROOT)
    cpp: saa::lowerCase($text)
  Trim:
    spelled: [.trim]
    description: A string without the spaces at its ends.
    is: value
    parameters: {text: String}
    gives: String
    java: $text.trim()
    cpp: saa::trim($text)
  Parse int:
    spelled: [Integer.parseInt]
    description: The int that a string spells. Any other string is an error.
    is: value
    parameters: {text: String}
    gives: int
    java: Integer.parseInt($text)
    cpp: saa::parseInt($text)
  Parse double:
    spelled: [Double.parseDouble]
    description: The double that a string spells. Any other string is an error.
    is: value
    parameters: {text: String}
    gives: double
    java: Double.parseDouble($text)
    cpp: saa::parseDouble($text)
  Compare strings:
    spelled: [.compareTo]
    description: Below zero if the first string comes before the second, zero if they are equal, and else above.
    is: value
    parameters: {left: String, right: String}
    gives: int
    java: $left.compareTo($right)
    cpp: saa::compare($left, $right)
