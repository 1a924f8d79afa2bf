package org.halfplane.workflow.results;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.geometry.HalfPlane.Term;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.io.json.Json;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** A model in the table's units, complete enough to work an answer out by hand. There are no rules without a table. */
public record Explanation(Model model, List<Rule> rules) {
    public String text() {
        List<String> lines = new ArrayList<>();
        Network network = model.network();
        List<HalfPlane> nodes = HalfPlane.of(model);
        if (!nodes.isEmpty()) {
            lines.add("Each node is on where");
            for (int j = 0; j < nodes.size(); j++) {
                Double muted = network.nodes().get(j).mutedAt();
                lines.add("  " + nodes.get(j).name() + "  " + nodes.get(j).text()
                        + (muted == null ? "" : "  (muted: the output sees " + Formats.number(muted, 3) + ")"));
            }
            lines.add("\nEach node gives " + activation());
            nodes.forEach(node -> lines.add("  " + node.name() + "  s = " + node.sumText(1, 0)));
            lines.add("");
        }
        lines.add(link());
        String equals = model.classifies() ? "  z = " : " = ";
        outputs().forEach(output -> lines.add("  " + output.name() + equals + output.sumText(1, 0)));
        if (model.inputs().stream().anyMatch(Input::isCategory)) {
            lines.add("\nA term in square brackets is 1 where it is true, and otherwise 0.");
        }
        if (!rules.isEmpty()) {
            lines.add("\nThe output behaves like");
            rules.forEach(rule -> lines.add("  " + rule.headline() + "\n    " + rule.detail()));
        }
        return String.join("\n", lines);
    }

    /** With several outputs, {@code rule} joins their rules and {@code agreement} is the lowest. */
    public Map<String, @Nullable Object> json() {
        List<Rule> fitting = rules.stream().filter(Rule::fits).toList();
        String headlines = rules.stream().map(Rule::headline).collect(joining("; "));
        String joined = rules.size() == 1 ? rules.get(0).closest() : headlines;
        IntStream nodes = IntStream.range(0, model.network().hidden());
        DoubleStream agreements = fitting.stream().mapToDouble(Rule::agreement);
        Map<String, @Nullable Object> json = Json.object();
        json.put("activation", Formats.word(model.network().activation()));
        json.put("nodes", nodes.mapToObj(this::node).toList());
        json.put("outputs", outputs().stream().map(Explanation::sum).toList());
        json.put("cut", model.target().loss() == Loss.LOGISTIC ? model.cut() : null);
        json.put("rule", fitting.isEmpty() ? null : joined);
        json.put("agreement", agreements.min().orElse(Double.NaN));
        json.put("rules", rules.stream().map(Explanation::rule).toList());
        return json;
    }

    private Map<String, @Nullable Object> node(int j) {
        HalfPlane plane = HalfPlane.of(model, j);
        Map<String, @Nullable Object> node = sum(plane);
        node.put("inequality", plane.text());
        node.put("steepness", model.network().steepness(j));
        node.put("muted", model.network().nodes().get(j).muted());
        return node;
    }

    private static Map<String, @Nullable Object> sum(HalfPlane plane) {
        Map<String, @Nullable Object> weights = Json.object();
        plane.terms().forEach(term -> weights.put(term.feature(), term.weight()));
        return Json.object("name", plane.name(), "weights", weights, "threshold", plane.threshold());
    }

    private static Map<String, @Nullable Object> rule(Rule rule) {
        return Json.object(
                "subject", rule.subject(),
                "verdict", Formats.word(rule.verdict()),
                "closest", rule.closest().isEmpty() ? null : rule.closest(),
                "agreement", rule.agreement());
    }

    /** Each output's sum over the nodes, or over the inputs if there are none. A numeric one is in its own units. */
    private List<HalfPlane> outputs() {
        Formula.Layer layer = model.formula().output();
        List<HalfPlane> nodes = HalfPlane.of(model);
        List<HalfPlane> outputs = new ArrayList<>();
        for (int k = 0; k < layer.nodes(); k++) {
            List<Term> terms = new ArrayList<>();
            for (int j = 0; j < nodes.size(); j++) {
                terms.add(new Term(
                        Model.nodeName(j), layer.weight(k, j), reach(nodes.get(j), -1), reach(nodes.get(j), 1), false));
            }
            String name = model.target().names().get(k);
            HalfPlane sum =
                    nodes.isEmpty() ? HalfPlane.ofOutput(model, k) : new HalfPlane(name, terms, layer.threshold(k));
            NumericVariable target = model.numericTarget(k);
            outputs.add(target == null ? sum : unscaled(sum, target));
        }
        return outputs;
    }

    /** The least (−1) or most (1) that a node gives over the training range, which sets how its weight is rounded. */
    private double reach(HalfPlane node, int sign) {
        double sum = node.threshold();
        for (Term term : node.terms()) {
            sum += term.weight() * (sign * term.weight() > 0 ? term.high() : term.low());
        }
        return model.network().activation().apply(sum) + sign * 1e-9;
    }

    private static HalfPlane unscaled(HalfPlane sum, NumericVariable target) {
        double spread = target.scale().spread();
        List<Term> terms = new ArrayList<>(sum.terms());
        terms.replaceAll(
                term -> new Term(term.feature(), spread * term.weight(), term.low(), term.high(), term.isCategory()));
        double threshold = spread * sum.threshold() + target.scale().offset();
        return new HalfPlane(target.featureName(0), terms, threshold);
    }

    private String activation() {
        Activation activation = model.network().activation();
        return activation.formula("s") + (activation.hasSteepness() ? ", with β folded into s" : "");
    }

    private String link() {
        String first = model.target().names().get(0);
        return switch (model.target().loss()) {
            case LOGISTIC ->
                "The probability of " + first + " is 1 / (1 + exp(−z)), and it is predicted above "
                        + Formats.number(model.cut(), 6);
            case SOFTMAX -> "Each class has the probability exp(z) / Σ exp(z), and the likeliest is predicted";
            case SQUARED -> "The prediction is";
        };
    }
}
