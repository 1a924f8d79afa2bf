package org.halfplane.geometry;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.RowEvaluator;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.text.Formats;

/** One row's calculation through a model, written out step by step so that it can be followed by hand. */
public record ForwardPass(List<Step> inputs, List<Step> nodes, List<Step> outputs) {
    /** A sum with more terms than this is shown only as its result. */
    private static final int MOST_TERMS = 4;

    /** {@code node} is the hidden node that the step belongs to, or -1. */
    public record Step(int node, String name, String working, String result) {}

    /** {@code values} has one for each input, NaN where it is missing. */
    public static ForwardPass of(Model model, double[] values) {
        Network network = model.network();
        Formula formula = model.formula();
        RowEvaluator row = new RowEvaluator(formula).onValues(values);
        double[] x = row.features();
        double[] r = row.hidden();

        List<Step> inputs = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            inputs.add(input(model.inputs().get(i), values[i]));
        }
        double[] weights = network.weights();
        List<Step> nodes = new ArrayList<>();
        for (int j = 0; j < r.length; j++) {
            Double constant = network.nodes().get(j).mutedAt();
            String q = "q = " + sum(weights, network.shape().hiddenAt(j), x)
                    + number(formula.hidden().sum(j, x) / network.gain());
            r[j] = constant == null ? r[j] : constant;
            nodes.add(new Step(j, Model.nodeName(j), constant == null ? q : "muted", "r = " + Formats.fixed(r[j], 3)));
        }
        double[] below = r.length > 0 ? r : x;
        List<Step> outputs = new ArrayList<>();
        for (int k = 0; k < network.shape().outputs(); k++) {
            String z = "z = " + sum(weights, network.shape().outputAt(k), below)
                    + number(formula.output().sum(k, below) - model.target().logShift(k));
            outputs.add(output(model.target(), k, z, row.answers()[k]));
        }
        return new ForwardPass(inputs, nodes, outputs);
    }

    private static Step input(Input input, double given) {
        double value = Double.isNaN(given) ? input.typical() : given;
        String shown = input.describe(value) + (Double.isNaN(given) ? ", filled in" : "");
        if (input.isCategory()) {
            return new Step(-1, input.name(), shown, "x = 1");
        }
        Scale scale = input.scale();
        String held = scale.held(value) == value ? shown : input.describe(scale.held(value)) + ", the fence";
        return new Step(-1, input.name(), scaled(scale, held), "x = " + number(scale.apply(value)));
    }

    /** Writes out the scaling of a name or a value, as in "(v1 − 5.01) / 2.88". */
    public static String scaled(Scale scale, String value) {
        String u = scale.log() ? "ln(" + value + ")" : value;
        int digits = Formats.digitsToResolve(scale.offset(), scale.spread(), 4);
        String offset = (scale.offset() < 0 ? " + " : " − ") + Formats.number(Math.abs(scale.offset()), digits);
        String moved = scale.offset() == 0 ? u : "(" + u + offset + ")";
        return scale.spread() == 1 ? moved : moved + " / " + Formats.number(scale.spread(), 4);
    }

    private static Step output(Target target, int k, String z, double answer) {
        String name = target.names().get(k);
        if (target instanceof Target.Numbers numbers) {
            Scale scale = numbers.variables().get(k).scale();
            String undone = Formats.number(scale.spread(), 4) + "·z" + (scale.offset() < 0 ? " − " : " + ")
                    + Formats.number(Math.abs(scale.offset()), 4);
            String value = numbers.variables().get(k).describe(answer);
            double factor = numbers.logFactors().get(k);
            String times = factor == 1 ? "" : Formats.number(factor, 4) + "·";
            return new Step(-1, name, z, (scale.log() ? times + "exp(" + undone + ")" : undone) + " = " + value);
        }
        return new Step(
                -1, name, z, (target.loss() == Loss.LOGISTIC ? "σ(z) = " : "softmax = ") + Formats.fixed(answer, 3));
    }

    private static String sum(double[] weights, int at, double[] values) {
        if (values.length > MOST_TERMS) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i <= values.length; i++) {
            double weight = weights[at + i];
            text.append(i == 0 ? (weight < 0 ? "−" : "") : (weight < 0 ? " − " : " + "))
                    .append(number(Math.abs(weight)));
            if (i < values.length) {
                text.append("×").append(values[i] < 0 ? "(" + number(values[i]) + ")" : number(values[i]));
            }
        }
        return text + " = ";
    }

    private static String number(double value) {
        return Math.abs(value) < 5e-4 && Math.abs(value) > 0 ? Formats.number(value, 2) : Formats.number(value, 3);
    }
}
