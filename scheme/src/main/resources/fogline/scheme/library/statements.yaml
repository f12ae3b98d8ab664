elements:
  IF:
    description: Does one thing if a condition holds, and otherwise another.
    is: statement
    sections: {Condition: boolean, Then: statement..., Else: statement...}
    java: |
      if ($Condition) {
          $Then
      }« else {
          $Else
      }»
    cpp: |
      if ($Condition) {
          $Then
      }« else {
          $Else
      }»
  WHILE:
    description: Repeats while a condition holds.
    is: statement
    sections: {Condition: boolean, Body: statement...}
    java: |
      while ($Condition) {
          $Body
      }
    cpp: |
      while ($Condition) {
          $Body
      }
  FOR EACH:
    description: Repeats for each item of an array or a list.
    is: statement
    parameters: {type: type, name: name}
    sections: {Collection: collection, Body: statement...}
    java: |
      for ($type $name : $Collection) {
          $Body
      }
    cpp: |
      for ($type $name : $Collection) {
          $Body
      }
  PARALLEL:
    description: Runs its branches at the same time, and waits for all of them.
    is: statement
    sections: {Branches: branch...}
    java: |
      runInParallel(
              $Branches
      );
    cpp: |
      saa::parallel(
              $Branches
      );
  Branch:
    description: One branch of PARALLEL.
    is: branch
    sections: {Body: statement...}
    java: |
      () -> {
          $Body
      }
    cpp: |
      [&] {
          $Body
      }
  Declare variable:
    description: A new variable. Without a value it starts as zero, false or empty.
    is: statement
    parameters: {type: type, name: name, value: "$type?"}
    java: $type $name« = $value»;
    cpp: $type $name« = $value»;
  Declare and initialize variable:
    also: [Declare and initialise variable]
    description: A new variable, whose value stands under <Statement>.
    is: statement
    parameters: {name: name, type: type}
    sections: {Statement: $type}
    java: $type $name = $Statement;
    cpp: $type $name = $Statement;
  Assign value:
    also: [Assign]
    description: Gives a variable, a field or an item a new value.
    is: statement
    parameters: {target: value, value: value}
    means: target = value
  Increase:
    also: [Increment]
    description: Adds one to a variable.
    is: statement
    parameters: {target: number}
    means: target++
  Decrease:
    also: [Decrement]
    description: Takes one from a variable.
    is: statement
    parameters: {target: number}
    means: target--
  Do:
    also: [Evaluate]
    description: Works out an expression for its effect, as in Do (total += reading).
    is: statement
    parameters: {expression: value}
    means: expression
  Return:
    description: Ends the method, with its result if it has one.
    is: statement
    parameters: {value: "result?"}
    java: return« $value»;
    cpp: return« $value»;
  Break:
    description: Leaves the loop.
    is: statement
    java: break;
    cpp: break;
  Continue:
    description: Goes on with the loop's next round.
    is: statement
    java: continue;
    cpp: continue;
  Print:
    spelled: [System.out.println]
    description: Prints a value on a line of its own.
    is: statement
    parameters: {value: value}
    java:
      array: System.out.println(arrayText($value));
      else: System.out.println($value);
    cpp: saa::print($value);
  Fail:
    description: Stops with an error that has this message.
    is: statement
    parameters: {message: String}
    java: throw new IllegalStateException($message);
    cpp: throw std::runtime_error($message);
