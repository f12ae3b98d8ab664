package fogline.api.io;

import fogline.api.data.Field;
import java.util.List;

/** A checked source whose fields and warnings are those of its format. */
public interface DecodingSourcePlan extends SourcePlan {
    Decoding decoding();

    @Override
    default List<Field> fields() {
        return decoding().fields();
    }

    @Override
    default List<String> warnings() {
        return decoding().warnings();
    }
}
