elements:
  Add:
    also: [Sum, Plus]
    description: The sum of two numbers.
    is: value
    parameters: {left: number, right: number}
    gives: number
    means: left + right
  Subtract:
    also: [Difference, Minus]
    description: The first number less the second.
    is: value
    parameters: {left: number, right: number}
    gives: number
    means: left - right
  Multiply:
    also: [Product, Times]
    description: The product of two numbers.
    is: value
    parameters: {left: number, right: number}
    gives: number
    means: left * right
  Divide:
    also: [Quotient]
    description: The first number over the second. Whole numbers give a whole one, cut towards zero.
    is: value
    parameters: {left: number, right: number}
    gives: number
    means: left / right
  Remainder:
    also: [Modulo]
    description: What dividing leaves, with the sign of the first number.
    is: value
    parameters: {left: number, right: number}
    gives: number
    means: left % right
  Negate:
    description: A number with its sign turned.
    is: value
    parameters: {x: number}
    gives: number
    means: "-x"
  Absolute value:
    spelled: [Math.abs, abs]
    description: A number without its sign.
    is: value
    parameters: {x: number}
    gives: widest
    java: Math.abs($x)
    cpp: saa::abs($x)
  Minimum:
    also: [Min]
    spelled: [Math.min, min]
    description: The smaller of two numbers.
    is: value
    parameters: {left: number, right: number}
    gives: widest
    java: Math.min($left, $right)
    cpp: saa::min($left, $right)
  Maximum:
    also: [Max]
    spelled: [Math.max, max]
    description: The larger of two numbers.
    is: value
    parameters: {left: number, right: number}
    gives: widest
    java: Math.max($left, $right)
    cpp: saa::max($left, $right)
  Round:
    spelled: [Math.round]
    description: The nearest whole number; a half goes up.
    is: value
    parameters: {x: double}
    gives: long
    java: Math.round($x)
    cpp: saa::round($x)
  Round down:
    spelled: [Math.floor, floor]
    description: The largest whole double that is not above it.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.floor($x)
    cpp: std::floor($x)
  Round up:
    spelled: [Math.ceil, ceil]
    description: The smallest whole double that is not below it.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.ceil($x)
    cpp: std::ceil($x)
  Square root:
    spelled: [Math.sqrt, sqrt]
    description: The square root.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.sqrt($x)
    cpp: std::sqrt($x)
  Power:
    spelled: [Math.pow, pow]
    description: A number to a power.
    is: value
    parameters: {base: double, exponent: double}
    gives: double
    java: Math.pow($base, $exponent)
    cpp: saa::pow($base, $exponent)
  Exponential:
    spelled: [Math.exp, exp]
    description: The number e to this power.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.exp($x)
    cpp: std::exp($x)
  Logarithm:
    spelled: [Math.log, log]
    description: The natural logarithm.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.log($x)
    cpp: std::log($x)
  Decimal logarithm:
    spelled: [Math.log10, log10]
    description: The logarithm to base 10.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.log10($x)
    cpp: std::log10($x)
  Sine:
    spelled: [Math.sin, sin]
    description: The sine of an angle in radians.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.sin($x)
    cpp: std::sin($x)
  Cosine:
    spelled: [Math.cos, cos]
    description: The cosine of an angle in radians.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.cos($x)
    cpp: std::cos($x)
  Tangent:
    spelled: [Math.tan, tan]
    description: The tangent of an angle in radians.
    is: value
    parameters: {x: double}
    gives: double
    java: Math.tan($x)
    cpp: std::tan($x)
  Is not a number:
    spelled: [Double.isNaN]
    description: Whether a double is NaN.
    is: value
    parameters: {x: double}
    gives: boolean
    java: Double.isNaN($x)
    cpp: std::isnan($x)
  Pi:
    spelled: [Math.PI]
    description: A circle's circumference over its diameter.
    is: value
    gives: double
    java: Math.PI
    cpp: "3.141592653589793"
  Largest int:
    spelled: [Integer.MAX_VALUE]
    description: 2147483647.
    is: value
    gives: int
    java: Integer.MAX_VALUE
    cpp: INT_MAX
  Smallest int:
    spelled: [Integer.MIN_VALUE]
    description: Minus 2147483648.
    is: value
    gives: int
    java: Integer.MIN_VALUE
    cpp: INT_MIN
  Largest long:
    spelled: [Long.MAX_VALUE]
    description: About 9.2 times 10 to the 18th.
    is: value
    gives: long
    java: Long.MAX_VALUE
    cpp: LLONG_MAX
  Smallest long:
    spelled: [Long.MIN_VALUE]
    description: About minus 9.2 times 10 to the 18th.
    is: value
    gives: long
    java: Long.MIN_VALUE
    cpp: LLONG_MIN
  Largest double:
    spelled: [Double.MAX_VALUE]
    description: About 1.8 times 10 to the 308th.
    is: value
    gives: double
    java: Double.MAX_VALUE
    cpp: std::numeric_limits<double>::max()
  Plus infinity:
    spelled: [Double.POSITIVE_INFINITY]
    description: Above every number.
    is: value
    gives: double
    java: Double.POSITIVE_INFINITY
    cpp: std::numeric_limits<double>::infinity()
  Minus infinity:
    spelled: [Double.NEGATIVE_INFINITY]
    description: Below every number.
    is: value
    gives: double
    java: Double.NEGATIVE_INFINITY
    cpp: -std::numeric_limits<double>::infinity()
