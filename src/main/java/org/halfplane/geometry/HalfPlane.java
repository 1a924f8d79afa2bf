package org.halfplane.geometry;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.net.Network;
import org.halfplane.text.Formats;

/** A node's on side in the table's units, β folded in: on where Σ weight·value + threshold &gt; 0. */
public record HalfPlane(String name, List<Term> terms, double threshold) {
    /** Printing may move the line by this share of the distance across the data. */
    private static final double ROUNDING_TOLERANCE = 0.001;

    /**
     * @param feature "Mn", "ln(Mn)", or "island=Dream", which is 1 where it is true and otherwise 0
     * @param low with {@code high}, the feature's range on the training rows
     */
    public record Term(String feature, double weight, double low, double high, boolean isCategory) {
        double effect() {
            return Math.abs(weight) * (high - low);
        }

        String text() {
            return isCategory ? "[" + feature + "]" : feature;
        }
    }

    public HalfPlane {
        terms = List.copyOf(terms);
    }

    public static List<HalfPlane> of(Model model) {
        return IntStream.range(0, model.network().hidden())
                .mapToObj(node -> of(model, node))
                .toList();
    }

    public static HalfPlane of(Model model, int node) {
        Network network = model.network();
        double[] weights = IntStream.rangeClosed(0, network.shape().inputs())
                .mapToDouble(i -> network.gain() * network.weight(node, i))
                .toArray();
        return inUnits(Model.nodeName(node), model, weights);
    }

    /** An output's sum in a model with no hidden nodes, before φ′ and before a numeric target's scaling is undone. */
    public static HalfPlane ofOutput(Model model, int output) {
        Network network = model.network();
        double[] weights = IntStream.rangeClosed(0, network.shape().inputs())
                .mapToDouble(i -> network.outputWeight(output, i))
                .toArray();
        return inUnits(model.target().names().get(output), model, weights);
    }

    private static HalfPlane inUnits(String name, Model model, double[] weights) {
        List<Term> terms = new ArrayList<>();
        double threshold = weights[weights.length - 1];
        for (Input input : model.encoding().inputs()) {
            Scale scale = input.scale();
            for (int f = 0; f < input.width(); f++) {
                double weight = weights[terms.size()];
                threshold -= weight * scale.offset() / scale.spread();
                double high = input.isCategory() ? 1 : input.position(input.max());
                terms.add(new Term(
                        input.featureName(f),
                        weight / scale.spread(),
                        input.position(input.min()),
                        high,
                        input.isCategory()));
            }
        }
        return new HalfPlane(name, terms, threshold);
    }

    /** "v2 &lt; 1.74·v1 − 0.08", strongest terms first, or "everywhere" or "nowhere" for a node without a line. */
    public String text() {
        double total = terms.stream().mapToDouble(Term::effect).sum();
        if (total == 0) {
            return threshold > 0 ? "everywhere" : "nowhere";
        }
        Term subject = subject();
        double slack = ROUNDING_TOLERANCE * total / Math.abs(subject.weight()) / Math.sqrt(terms.size());
        List<Term> others = terms.stream().filter(term -> term != subject).toList();
        return subject.text()
                + (subject.weight() > 0 ? " > " : " < ")
                + sum(others, threshold, -1 / subject.weight(), slack);
    }

    /** The sum itself, times {@code factor} plus {@code shift}: "0.31·Mn − 2.1·Ni + 40". */
    public String sumText(double factor, double shift) {
        double total = terms.stream().mapToDouble(Term::effect).sum() * Math.abs(factor);
        double slack = ROUNDING_TOLERANCE * (total > 0 ? total : 1) / Math.sqrt(terms.size());
        return sum(terms, threshold + shift / factor, factor, slack);
    }

    /** Of two inputs the second, which is drawn upward, unless the line is nearly vertical; else the strongest. */
    private Term subject() {
        if (terms.size() == 2 && terms.get(1).effect() > 0.1 * terms.get(0).effect()) {
            return terms.get(1);
        }
        return terms.stream()
                .max(Comparator.comparing((Term term) -> !term.isCategory() && term.effect() > 0)
                        .thenComparingDouble(Term::effect))
                .orElseThrow();
    }

    private static String sum(List<Term> terms, double threshold, double factor, double slack) {
        StringBuilder text = new StringBuilder();
        double constant = factor * threshold;
        for (Term term : terms.stream()
                .sorted(Comparator.comparingDouble(t -> -t.effect()))
                .toList()) {
            double exact = factor * term.weight();
            double rounded = round(exact, 4 * slack / (term.high() - term.low()));
            // The constant makes up for the rounding in the middle of the range, however far that is from zero.
            constant += term.isCategory() ? 0 : (exact - rounded) * (term.low() + term.high()) / 2;
            if (rounded != 0) {
                append(text, rounded, "·" + term.text());
            }
        }
        double rounded = round(constant, slack);
        if (rounded != 0 || text.isEmpty()) {
            append(text, rounded, "");
        }
        return text.toString();
    }

    private static void append(StringBuilder text, double value, String feature) {
        text.append(text.isEmpty() ? (value < 0 ? "−" : "") : (value < 0 ? " − " : " + "));
        text.append(Formats.exact(Math.abs(value))).append(feature);
    }

    /** To the nearest multiple of a power of ten that is no coarser than twice the slack. */
    private static double round(double value, double slack) {
        if (!Double.isFinite(value) || !(slack > 0) || Double.isInfinite(slack)) {
            return value;
        }
        return new BigDecimal(value)
                .setScale((int) Math.ceil(-Math.log10(2 * slack)), RoundingMode.HALF_EVEN)
                .doubleValue();
    }
}
