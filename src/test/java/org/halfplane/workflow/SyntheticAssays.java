package org.halfplane.workflow;

import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.log;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Random;

/**
 * Makes up flotation tests of a zinc-lead ore. Four hidden factors (sulphide, oxidation, black shale and barite) give
 * skewed, correlated assays, and the recoveries depend on the assays alone.
 */
final class SyntheticAssays {
    private static final int ROWS = 300;

    private final Random random = new Random(1);

    static String csv() {
        SyntheticAssays assays = new SyntheticAssays();
        StringBuilder csv = new StringBuilder("sample,Mn_ppm,Ni_ppm,Ba_ppm,As_ppm,V_ppm,Li_ppm,Cu_ppm,Zn_pct,"
                + "Zn_to_Zn_conc,Zn_to_Pb_conc,Zn_to_tailings,mass_to_Zn_conc,mass_to_Pb_conc,mass_to_tailings\n");
        for (int row = 1; row <= ROWS; row++) {
            csv.append(assays.row(row));
        }
        return csv.toString();
    }

    private String row(int number) {
        double sulphide = factor();
        double oxidation = factor();
        double shale = factor();
        double barite = factor();
        double mn = assay(1400, 0.7 * oxidation - 0.1 * sulphide, 0.2);
        double ni = assay(42, 0.45 * shale + 0.1 * oxidation, 0.2);
        double ba = assay(1800, 0.85 * barite + 0.2 * sulphide, 0.25);
        double as = assay(160, 0.45 * sulphide + 0.25 * shale, 0.4);
        double v = assay(120, 0.6 * shale - 0.15 * sulphide, 0.15);
        double li = assay(26, 0.3 * shale - 0.25 * sulphide, 0.25);
        double cu = assay(280, 0.4 * sulphide - 0.15 * oxidation, 0.55);
        double zn = assay(5.2, 0.56 * sulphide, 0.1);

        // Oxidised ore does not float, carbon in the shale robs the collector, and copper sends zinc to the lead cells.
        double oxidised = step(6 * (log(mn / 2300) - 0.3 * log(zn / 5)));
        double carbon = step(7 * (0.7 * log(v / 190) + 0.3 * log(ni / 58)));
        double activated = step(6 * log(cu / 450));
        double zincToLead = measured(2.5 + 9 * activated + 1.5 * carbon, 0.07);
        double zincToTailings = measured(5 + 24 * oxidised + 13 * carbon * (1 - 0.5 * oxidised), 0.07);
        double zincToZinc = 100 - zincToLead - zincToTailings;
        double grade = 57 - 7 * carbon - 2 * step(3 * log(ba / 4000));
        double massToZinc = measured(zn * zincToZinc / grade, 0.03);
        double massToLead = measured(0.6 + 0.2 * zn + 2.6 * carbon + 1.5 * activated + 0.2 * log(as / 40), 0.06);
        return String.format(
                Locale.ROOT,
                "SYN-%03d,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f,%.2f,%.1f,%.1f,%.1f,%.1f,%.1f,%.1f\n",
                number,
                mn,
                ni,
                ba,
                as,
                v,
                li,
                cu,
                zn,
                zincToZinc,
                zincToLead,
                zincToTailings,
                massToZinc,
                massToLead,
                100 - massToZinc - massToLead);
    }

    private double factor() {
        double value = random.nextGaussian();
        return Math.abs(value) < 2.4 ? value : factor();
    }

    /** Log-normal, to three figures as a laboratory reports it. */
    private double assay(double median, double shift, double scatter) {
        double value = median * exp(shift + scatter * random.nextGaussian());
        return BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
    }

    /** To one decimal, so that three shares add up to exactly 100. */
    private double measured(double value, double relativeError) {
        return Math.round(10 * value * exp(relativeError * random.nextGaussian())) / 10.0;
    }

    private static double step(double z) {
        return 1 / (1 + exp(-z));
    }
}
