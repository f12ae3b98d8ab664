elements:
  Length:
    also: [Size]
    spelled: [.length, .size]
    description: How many items or characters an array, a list or a string has.
    is: value
    parameters: {of: sequence}
    gives: int
    java:
      array: $of.length
      string: $of.length()
      else: $of.size()
    cpp:
      string: saa::length($of)
      else: static_cast<int>($of.size())
  Is empty:
    also: [String is empty]
    spelled: [.isEmpty]
    description: Whether an array, a list or a string has nothing in it.
    is: value
    parameters: {of: sequence}
    gives: boolean
    java:
      array: $of.length == 0
      else: $of.isEmpty()
    cpp:
      string: saa::isEmpty($of)
      else: $of.empty()
  Item:
    spelled: [.get, .charAt]
    description: The item or character at a position. The first is 0.
    is: value
    parameters: {of: sequence, position: int}
    means: of[position]
  Set item:
    spelled: [.set]
    description: Replaces the item at a position.
    is: statement
    parameters: {of: collection, position: int, item: value}
    means: of[position] = item
  New array:
    description: An array of this many items, each zero, false or empty.
    is: value
    parameters: {type: type, size: int}
    means: new type[size]
  Append:
    spelled: [.add]
    description: Adds an item to the end of a list.
    is: statement
    parameters: {list: list, item: item of $list}
    java: $list.add($item);
    cpp: $list.push_back($item);
  Remove item:
    spelled: [.remove]
    description: Takes the item at a position out of a list, and gives it.
    is: [value, statement]
    parameters: {list: list, position: int}
    gives: item of $list
    java: $list.remove($position)
    cpp: saa::removeAt($list, $position)
  Clear:
    spelled: [.clear]
    description: Empties a list.
    is: statement
    parameters: {list: list}
    java: $list.clear();
    cpp: $list.clear();
  List contains:
    spelled: [.contains]
    description: Whether a list has this item.
    is: value
    parameters: {list: list, item: item of $list}
    gives: boolean
    java: $list.contains($item)
    cpp: saa::indexOf($list, $item) >= 0
  Position in list:
    spelled: [.indexOf]
    description: Where a list first has this item, or -1.
    is: value
    parameters: {list: list, item: item of $list}
    gives: int
    java: $list.indexOf($item)
    cpp: saa::indexOf($list, $item)
  Sort:
    spelled: [Arrays.sort, Collections.sort]
    description: Puts numbers or strings in rising order.
    is: statement
    parameters: {items: collection}
    java:
      array: Arrays.sort($items);
      else: Collections.sort($items);
    cpp: saa::sort($items);
  Copy:
    spelled: [.clone]
    description: A new array or list with the same items.
    is: value
    parameters: {items: collection}
    gives: $items
    java:
      array: $items.clone()
      else: new ArrayList<>($items)
    cpp: saa::copy($items)
  Range:
    description: The ints from one up to, but without, another.
    is: value
    parameters: {from: int, to: int}
    gives: int[]
    java: IntStream.range($from, $to).toArray()
    cpp: saa::range($from, $to)
