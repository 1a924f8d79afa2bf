package org.halfplane.geometry;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.net.Network;
import org.halfplane.text.Formats;

/** The region where a node is on: Σ weight·value + threshold &gt; 0, in the table's units, with β multiplied in. */
public record HalfPlane(String name, List<Term> terms, double threshold) {
    /** Rounding the printed numbers may move the line by this share of the data's extent. */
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
        return inUnits(Model.nodeName(node), model, i -> network.gain() * network.weight(node, i));
    }

    /** An output's sum in a model with no hidden nodes, before the output function and before any unscaling. */
    public static HalfPlane ofOutput(Model model, int output) {
        String name = model.target().names().get(output);
        double[] weights = model.formula().output().row(output);
        return inUnits(name, model, i -> weights[i]);
    }

    /** {@code weights} gives the weight of each scaled feature, and then the threshold. */
    private static HalfPlane inUnits(String name, Model model, IntToDoubleFunction weights) {
        List<Term> terms = new ArrayList<>();
        double threshold = weights.applyAsDouble(model.network().shape().inputs());
        for (Input input : model.inputs()) {
            Scale scale = input.scale();
            for (int f = 0; f < input.width(); f++) {
                double weight = weights.applyAsDouble(terms.size());
                threshold -= weight * scale.offset() / scale.spread();
                double high = input.isCategory() ? 1 : input.position(input.max());
                double low = input.position(input.min());
                terms.add(new Term(input.featureName(f), weight / scale.spread(), low, high, input.isCategory()));
            }
        }
        return new HalfPlane(name, terms, threshold);
    }

    /** The inequality, as in "v2 &lt; 1.74·v1 − 0.08". For a node with no line, "everywhere" or "nowhere". */
    public String text() {
        double total = terms.stream().mapToDouble(Term::effect).sum();
        if (total == 0) {
            return threshold > 0 ? "everywhere" : "nowhere";
        }
        Term subject = subject();
        double tolerance = ROUNDING_TOLERANCE * total / Math.abs(subject.weight()) / Math.sqrt(terms.size());
        List<Term> others = terms.stream().filter(term -> term != subject).toList();
        String relation = subject.weight() > 0 ? " > " : " < ";
        return subject.text() + relation + sum(others, threshold, -1 / subject.weight(), tolerance);
    }

    /** The weighted sum times {@code factor}, plus {@code shift}, as in "0.31·Mn − 2.1·Ni + 40". */
    public String sumText(double factor, double shift) {
        double total = terms.stream().mapToDouble(Term::effect).sum() * Math.abs(factor);
        double tolerance = ROUNDING_TOLERANCE * (total > 0 ? total : 1) / Math.sqrt(terms.size());
        return sum(terms, threshold + shift / factor, factor, tolerance);
    }

    /** The term to solve for: of two, the y axis's unless the line is nearly vertical; otherwise the strongest. */
    private Term subject() {
        if (terms.size() == 2 && terms.get(1).effect() > 0.1 * terms.get(0).effect()) {
            return terms.get(1);
        }
        Comparator<Term> numbersFirst = Comparator.comparing(term -> !term.isCategory() && term.effect() > 0);
        return Collections.max(terms, numbersFirst.thenComparingDouble(Term::effect));
    }

    private static String sum(List<Term> terms, double threshold, double factor, double tolerance) {
        StringBuilder text = new StringBuilder();
        double constant = factor * threshold;
        List<Term> strongestFirst = new ArrayList<>(terms);
        strongestFirst.sort(Comparator.comparingDouble(term -> -term.effect()));
        for (Term term : strongestFirst) {
            double exact = factor * term.weight();
            double rounded = round(exact, 4 * tolerance / (term.high() - term.low()));
            // Adjust the constant so that the rounding has no effect in the middle of the feature's range.
            constant += term.isCategory() ? 0 : (exact - rounded) * (term.low() + term.high()) / 2;
            if (rounded != 0) {
                append(text, rounded, "·" + term.text());
            }
        }
        double rounded = round(constant, tolerance);
        if (rounded != 0 || text.isEmpty()) {
            append(text, rounded, "");
        }
        return text.toString();
    }

    private static void append(StringBuilder text, double value, String feature) {
        text.append(text.isEmpty() ? (value < 0 ? "−" : "") : (value < 0 ? " − " : " + "));
        text.append(Formats.exact(Math.abs(value))).append(feature);
    }

    /** Rounds to the largest power of ten that is at most twice the tolerance. */
    private static double round(double value, double tolerance) {
        if (!Double.isFinite(value) || !(tolerance > 0) || Double.isInfinite(tolerance)) {
            return value;
        }
        int decimals = (int) Math.ceil(-Math.log10(2 * tolerance));
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).doubleValue();
    }
}
