package org.halfplane.io.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.halfplane.data.Limits;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** A network in a model's file: each node's weights on the scaled inputs, without β. */
final class NetworkJson {
    private NetworkJson() {}

    static Object of(Network network) {
        Shape shape = network.shape();
        double[] weights = network.weights();
        if (!Arrays.stream(weights).allMatch(Double::isFinite)) {
            throw new BadInput("The model has a weight that is not a finite number. Train it again before saving.");
        }
        List<Object> hidden = new ArrayList<>();
        for (int j = 0; j < shape.hidden(); j++) {
            Map<String, @Nullable Object> node = node(weights, shape.hiddenAt(j), shape.inputs());
            node.put("pinned", network.nodes().get(j).pinned());
            node.put("muted_at", network.nodes().get(j).mutedAt());
            hidden.add(node);
        }
        List<Object> outputs = new ArrayList<>();
        for (int k = 0; k < shape.outputs(); k++) {
            outputs.add(node(weights, shape.outputAt(k), shape.outputInputs()));
        }
        Map<String, @Nullable Object> object = Json.object("activation", Formats.word(shape.activation()));
        object.put("beta", network.beta());
        object.put("hidden", hidden);
        object.put("outputs", outputs);
        return object;
    }

    private static Map<String, @Nullable Object> node(double[] weights, int at, int count) {
        return Json.object(
                "weights", Arrays.stream(weights, at, at + count).boxed().toList(), "threshold", weights[at + count]);
    }

    static Network read(JsonField field, int features, Target target) {
        List<Network.Node> states = field.get("hidden").each(NetworkJson::state);
        if (states.size() > Limits.HIDDEN_NODES) {
            throw field.get("hidden").mustBe("within the limit of " + Formats.count(Limits.HIDDEN_NODES, "node"));
        }
        Activation activation = field.get("activation").oneOf(Activation.values());
        Shape shape = new Shape(features, states.size(), target.outputs(), activation, target.loss());
        List<Double> weights = new ArrayList<>();
        field.get("hidden").each(node -> weights(node, features)).forEach(weights::addAll);
        JsonField outputs = field.get("outputs");
        List<List<Double>> outputWeights = outputs.each(node -> weights(node, shape.outputInputs()));
        outputWeights.forEach(weights::addAll);
        if (outputWeights.size() != shape.outputs()) {
            throw outputs.mustBe("a list of " + Formats.count(shape.outputs(), "node"));
        }
        double[] all = weights.stream().mapToDouble(Double::doubleValue).toArray();
        return new Network(shape, all, field.get("beta").positive(), states);
    }

    private static Network.Node state(JsonField node) {
        JsonField muted = node.get("muted_at");
        return new Network.Node(node.get("pinned").flag(), muted.isPresent() ? muted.number() : null);
    }

    private static List<Double> weights(JsonField node, int count) {
        List<Double> weights = node.get("weights").each(JsonField::number);
        if (weights.size() != count) {
            throw node.get("weights").mustBe("a list of " + Formats.count(count, "number"));
        }
        weights.add(node.get("threshold").number());
        return weights;
    }
}
