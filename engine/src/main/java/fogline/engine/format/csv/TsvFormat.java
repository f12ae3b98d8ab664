package fogline.engine.format.csv;

import com.google.auto.service.AutoService;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import java.util.List;

/** The {@code tsv} format, which lets a file's extension ask for tabs. */
@AutoService(Format.class)
public final class TsvFormat extends CsvFormat {
    @Override
    public Declaration reading() {
        return reading("tsv", "The same as `csv`.").withExample("read: {uri: readings.tsv, fields: {temp: double}}");
    }

    @Override
    public Declaration writing() {
        return writing("tsv", "As `csv`, with tabs between the cells.").withExample("write: report.tsv");
    }

    @Override
    public List<String> extensions() {
        return List.of("tsv");
    }

    @Override
    Separator usualSeparator(boolean decimalComma) {
        return Separator.TAB;
    }
}
