package fogline.engine.format.csv;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunker;
import java.util.List;

/** The {@code csv} format. */
@AutoService(Format.class)
public sealed class CsvFormat implements Format permits TsvFormat {
    @Override
    public Declaration reading() {
        return reading("csv", """
                Rows of cells, as in RFC 4180. The header is the first line that holds all the declared columns, \
                within the first 1,000 lines and 1MiB. Lines above it, a byte-order mark, repeats of the header, \
                and rows that are empty or only separators are skipped. A first line such as `sep=;` names the \
                separator. A column with no name is called `column_3`, after its place, \
                and a second `temp` is called `temp_2`.

                Spaces around a cell are dropped, unless they are inside quotes. An empty cell is NULL, \
                but `""` in a string field is the empty string. A row of several `""` and nothing else is \
                skipped, unless all fields are strings. A row with too few or too many cells is a reject, \
                and so is a line with a quote that is never closed. The row numbers that R writes are skipped.

                A message may start with a header line. Without one, it has the declared fields in order.\
                """).withExample("""
                read:
                  uri: air.csv
                  decimal: ","
                  fields:
                    time: {type: timestamp, from: [Date, Time], pattern: dd/MM/yyyy HH.mm.ss}
                    co: {type: double, from: CO(GT), nulls: ["-200"]}
                """);
    }

    @Override
    public Declaration writing() {
        return writing("csv", """
                A header and one row for each record, as in RFC 4180, with LF line ends. NULL is an empty cell, \
                arrays are JSON and bytes are Base64. A string that starts with `=`, `+`, `-`, `@`, a tab or a \
                carriage return gets an apostrophe before it, unless it is a negative number, so that a \
                spreadsheet does not run it. A message is one row, with no header. In a record of only NULLs, one cell \
                is `""`, so that readers keep the row; if all fields are strings, it reads back as the empty string.\
                """).withExample("write: {uri: report.csv, separator: \";\", decimal: \",\"}");
    }

    @Override
    public List<String> extensions() {
        return List.of("csv");
    }

    @Override
    public final Decoding decoding(Options options, List<DeclaredField> fields) {
        return new CsvDecoding(options, fields);
    }

    @Override
    public final Encoding encoding(Options options, Schema schema) {
        boolean decimalComma = options.get(CsvOptions.DECIMAL_WRITTEN) == ',';
        Separator separator = options.find(CsvOptions.SEPARATOR_WRITTEN).orElse(usualSeparator(decimalComma));
        return Charsets.writing(
                options,
                new CsvEncoding(
                        schema,
                        separator,
                        decimalComma,
                        options.get(CsvOptions.HEADER_WRITTEN),
                        options.get(CsvOptions.VERBATIM)));
    }

    Separator usualSeparator(boolean decimalComma) {
        return decimalComma ? Separator.SEMICOLON : Separator.COMMA;
    }

    static Declaration reading(String name, String help) {
        return Declaration.of(name, help)
                .takes(
                        CsvOptions.SEPARATOR,
                        CsvOptions.DECIMAL,
                        CsvOptions.HEADER,
                        CsvOptions.QUOTES,
                        Charsets.ENCODING,
                        Chunker.MAX_RECORD);
    }

    static Declaration writing(String name, String help) {
        return Declaration.of(name, help)
                .takes(
                        CsvOptions.SEPARATOR_WRITTEN,
                        CsvOptions.DECIMAL_WRITTEN,
                        CsvOptions.HEADER_WRITTEN,
                        Charsets.ENCODING,
                        CsvOptions.VERBATIM);
    }
}
