package fogline.scheme.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import fogline.scheme.java.JavaFiles;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.tree.Scheme;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            IF         | is: statement, java: x                                  | "IF" is part of the language
            Comment    | is: statement, java: x                                  | the parameter text: text
            Remark     | also: [comment], is: statement, java: x                 | "Comment" is part of the language
            If hot     | is: value, java: x                                      | cannot be told from a keyword
            Hot!       | is: value, java: x                                      | needs phrases of words
            Hot        | is: valeu, java: x                                      | Did you mean "value"?
            Hot        | is: name, java: x                                       | must be a declaration
            Hot        | is: [field, declaration], java: x                       | otherwise has one kind
            Hot        | is: value                                               | needs either "means", or a template
            Hot        | is: method, means: x                                    | only a value or a statement
            Hot        | is: value, java: " "                                    | has an empty template
            Hot        | is: value, java: {strng: x}                             | Did you mean "string"?
            Hot        | is: value, parameters: {temp: int}, java: $tmep         | Did you mean "temp"?
            Hot        | is: value, parameters: {temp: int}, gives: $tmep, java: x | Did you mean "temp"?
            Hot        | is: value, gives: item of temp, java: x                 | Write a type, $parameter or item of
            Hot        | is: value, parameters: {temp: numbr}, java: x           | Did you mean "number"?
            Hot        | is: value, parameters: {a: int..., b: int...}, java: x  | only one parameter that repeats
            Hot        | is: value, sections: {Body: statement...}, java: x      | can have no sections
            Hot        | is: statement, parameters: {body: statement}, java: x   | Put this under "sections"
            """)
    void aMistakeHasItsLine(String phrase, String keys, String message) {
        assertThatThrownBy(() -> with(phrase, keys))
                .isInstanceOf(FlowException.class)
                .hasMessageStartingWith("own.yaml:2:")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x +", "Hot (x)", "?", "Nothing such (x)"})
    void aFaultyMeaningIsTracedToItsElement(String means) {
        Library library = with("Hot", "is: value, parameters: {x: int}, means: \"" + means + "\"");
        assertThatThrownBy(() -> java("Print (Hot (1))", library))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining("what \"Hot\" means, at own.yaml:2:3, is faulty");
    }

    @Test
    void aKeywordMayGetAnotherTemplate() {
        Library library = with(
                "WHILE",
                "is: statement, sections: {Condition: boolean, Body: statement...}, "
                        + "java: \"for (; $Condition; ) {\\n    $Body\\n}\"");
        assertThat(java("WHILE (1 > x) LOOP Break END OF LOOP", library)).contains("for (; (1 > x); ) {");
    }

    @Test
    void aPhraseMayHoldKeywords() {
        Library library = with("Wait and then stop", "is: statement, java: stop();");
        assertThat(java("IF true THEN WAIT AND THEN STOP ELSE Wait and then stop END IF", library)
                        .split("stop\\(\\);", -1))
                .hasSize(3);
    }

    private static Library with(String phrase, String keys) {
        return Library.standard()
                .with(Path.of("own.yaml"), "elements:\n  " + phrase + ": {description: A test., " + keys + "}\n");
    }

    private static String java(String body, Library library) {
        Scheme scheme =
                SchemeReader.scheme("test.saa", "Class (A) <Methods> Method (void, f, int x) <Body> " + body, library);
        return JavaFiles.of(Program.of(scheme, library), "").get(0).code().text();
    }
}
