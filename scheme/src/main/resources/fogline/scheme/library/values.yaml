elements:
  Variable:
    description: The value of a variable, a parameter or a field.
    is: value
    parameters: {name: value}
    means: name
  Instance field:
    description: A field of an object, or of this.
    is: value
    parameters: {target: value, name: name}
    means: target.name
  Call instance method:
    also: [Call static method]
    description: Calls a method of an object, or a static one of a class.
    is: [value, statement]
    parameters: {target: value, method: name, arguments: value...}
    means: target.method(arguments)
  Call method:
    also: [Call]
    description: Calls a method of this class.
    is: [value, statement]
    parameters: {method: name, arguments: value...}
    means: method(arguments)
  New instance:
    also: [New object]
    description: Makes an object.
    is: [value, statement]
    parameters: {type: type, arguments: value...}
    means: new type(arguments)
  Equal:
    description: Whether two numbers, strings or collections are equal. Other objects must be the very same.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left == right
  Equal values:
    description: Whether two values are equal, objects too.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left.equals(right)
  Not equal:
    description: The opposite of Equal.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left != right
  Larger:
    also: [Greater]
    description: Whether the first is larger than the second.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left > right
  Smaller:
    also: [Less]
    description: Whether the first is smaller than the second.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left < right
  Larger or equal:
    also: [At least]
    description: Whether the first is at least the second.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left >= right
  Smaller or equal:
    also: [At most]
    description: Whether the first is at most the second.
    is: value
    parameters: {left: value, right: value}
    gives: boolean
    means: left <= right
  Both:
    also: [And]
    description: Whether both hold. The second is tried only if the first does.
    is: value
    parameters: {left: boolean, right: boolean}
    gives: boolean
    means: left && right
  Either:
    also: [Or]
    description: Whether one or both hold. The second is tried only if the first does not.
    is: value
    parameters: {left: boolean, right: boolean}
    gives: boolean
    means: left || right
  Not:
    description: Whether a condition does not hold.
    is: value
    parameters: {condition: boolean}
    gives: boolean
    means: "!condition"
  Choose:
    description: One value if a condition holds, and otherwise another.
    is: value
    parameters: {condition: boolean, yes: value, no: value}
    means: "condition ? yes : no"
