package fogline.planner.sites;

import fogline.api.data.Names;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A checked sites file. Sites are known by their positions in it.
 *
 * @param rates what the file says of sources, in general
 * @param ownRates and for each site
 * @param variables those that the file itself refers to
 */
public record Sites(
        List<Site> all,
        Delays delays,
        Brokers brokers,
        List<Named<Rate>> rates,
        List<List<Named<Rate>>> ownRates,
        Set<String> variables) {

    public int size() {
        return all.size();
    }

    public Site get(int site) {
        return all.get(site);
    }

    public String name(int site) {
        return all.get(site).name();
    }

    public List<String> names() {
        return all.stream().map(Site::name).toList();
    }

    public BitSet anywhere() {
        BitSet sites = new BitSet();
        sites.set(0, size());
        return sites;
    }

    /** The site that counts as the cloud: of those with a broker, the one with most cores, and then most bandwidth. */
    public int hub() {
        return IntStream.range(0, size())
                .boxed()
                .filter(site -> brokers.hosted().isEmpty() || brokers.hosted().containsKey(site))
                .max(Comparator.<Integer>comparingDouble(
                                site -> get(site).limits().cores())
                        .thenComparingDouble(site -> get(site).limits().bandwidth())
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }

    public Rate rate(String source, int site) {
        return among(ownRates.get(site), source).or(among(rates, source));
    }

    /** Refuses a rate for a step that is none of these. */
    public void checkRates(List<String> sources) {
        Mistakes mistakes = new Mistakes();
        Stream.concat(rates.stream(), ownRates.stream().flatMap(List::stream))
                .filter(rate -> !sources.contains(rate.name()))
                .forEach(rate -> mistakes.add(
                        rate.key().place(),
                        "the flow has no source " + rate.key() + ". " + Names.hint(rate.name(), sources)));
        mistakes.throwIfAny();
    }

    /** The position of a name. One that is none of these is a mistake. */
    public static int position(Scalar name, List<String> names) {
        int site = Names.indexOf(names, name.text());
        if (site < 0) {
            throw name.mistake("there is no site " + name + ". " + Names.hint(name.text(), names));
        }
        return site;
    }

    private static Rate among(List<Named<Rate>> rates, String source) {
        return rates.stream()
                .filter(rate -> rate.name().equals(source))
                .map(Named::value)
                .findFirst()
                .orElse(Rate.UNKNOWN);
    }
}
