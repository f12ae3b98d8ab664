package fogline.cluster.draft;

import fogline.cluster.parcel.Parcel;
import fogline.cluster.parcel.ParcelLayout;
import fogline.engine.endpoint.Masker;
import java.io.IOException;
import java.nio.file.Path;

/** Where drafts are made: a site, or one flow's process. */
public interface Workshop {
    /** A flow as it was given; for an empty name, what a new one starts from. */
    Parcel parcel(String flow) throws IOException;

    /** Where the paths of a draft of that flow lead. */
    ParcelLayout layout(String flow, Parcel draft) throws IOException;

    /** Where the saved schemes are. It may not exist yet. */
    Path schemes();

    /** Hides the secrets that are known here, and those of these flows. */
    Masker masker(Parcel... flows);
}
