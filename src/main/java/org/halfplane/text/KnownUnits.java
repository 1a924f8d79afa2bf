package org.halfplane.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The units of measurement that are recognised beside a number or in a row below the column names. */
public final class KnownUnits {
    private static final Set<String> KNOWN =
            Set.of(("% ‰ ° °c °f ℃ $ € £ ¥ r$ ppm ppb ppt wt wt% wt.% vol% mol% pct percent"
                            + " m mm cm km µm μm um nm å in ft mi g kg mg µg μg ug ng t lb lbs oz l ml µl dl ha s ms µs ns sec"
                            + " min h hr hrs d day days yr year years k c f deg degc degrees rad mrad pa hpa kpa mpa gpa bar mbar"
                            + " psi atm mmhg v mv kv volts a ma w kw mw kwh j kj mj n kn hz khz mhz ghz ev kev mev gev tev mol"
                            + " mmol cps counts rpm db mph usd eur gbp unit units")
                    .split(" "));
    private static final Pattern OPERATOR_OR_POWER = Pattern.compile("[/·* ]+|\\^?-?[23²³]|\\^?-1");

    private KnownUnits() {}

    /** Also true of compound units, such as g/cm3. Letter case is ignored. */
    public static boolean isKnown(String text) {
        String[] parts = OPERATOR_OR_POWER.split(text.toLowerCase(Locale.ROOT));
        return parts.length > 0
                && !parts[0].isEmpty()
                && Arrays.stream(parts).allMatch(part -> part.isEmpty() || KNOWN.contains(part));
    }
}
