package org.halfplane.export.pmml;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.export.UniqueNames;
import org.halfplane.io.write.XmlWriter;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;

/** Exports a formula as a PMML 4.4 NeuralNetwork. */
public final class PmmlExport {
    private final Formula formula;
    private final UniqueNames names;
    private final PmmlElement root =
            new PmmlElement(XmlWriter.document().createElementNS("http://www.dmg.org/PMML-4_4", "PMML"));
    private final PmmlElement dictionary;
    private final PmmlElement network;
    private final PmmlElement schema;
    private final PmmlElement outputFields;

    private PmmlExport(Formula formula) {
        this.formula = formula;
        names = new UniqueNames(formula.encoding().names());
        root.with("version", "4.4")
                .add("Header", "description", formula.summary())
                .add("Application", "name", "Halfplane");
        dictionary = root.add("DataDictionary");
        String function = formula.target() instanceof Target.Classes ? "classification" : "regression";
        network = root.add("NeuralNetwork", "functionName", function, "activationFunction", "identity");
        schema = network.add("MiningSchema");
        outputFields = network.add("Output");
    }

    public static String of(Formula formula) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + XmlWriter.text(new PmmlExport(formula).build().element(), true);
    }

    private PmmlElement build() {
        PmmlInputs inputs = new PmmlInputs(dictionary, schema, network.add("LocalTransformations"), names);
        PmmlElement neuralInputs = network.add("NeuralInputs");
        List<String> last = new ArrayList<>();
        for (Input input : formula.encoding().inputs()) {
            for (String feature : inputs.add(input)) {
                String id = "x" + (last.size() + 1);
                last.add(id);
                PmmlElement neuron = neuralInputs.add("NeuralInput", "id", id);
                neuron.add("DerivedField").numeric().field(feature);
            }
        }
        List<String> from = formula.hidden().nodes() == 0 ? last : hidden(last);
        if (formula.target() instanceof Target.Numbers numbers) {
            numbers(numbers.variables(), from);
        } else {
            classes(from);
        }
        dictionary.with("numberOfFields", dictionary.element().getChildNodes().getLength());
        return root;
    }

    private List<String> hidden(List<String> from) {
        String function = switch (formula.activation()) {
            case SIGMOID -> "logistic";
            case TANH -> "tanh";
            case RELU -> "rectifier";
            case LINEAR -> "identity";
            case THRESHOLD, SIGN -> "threshold";
        };
        PmmlElement layer = network.add("NeuralLayer", "activationFunction", function);
        int count = formula.hidden().nodes();
        List<String> ids = IntStream.range(0, count).mapToObj(Model::nodeName).toList();
        for (int j = 0; j < ids.size(); j++) {
            neuron(layer, ids.get(j), from, formula.hidden().row(j), 1, 0);
        }
        if (formula.activation().isStep()) {
            layer.with("threshold", 0.0);
        }
        if (formula.activation() != Activation.SIGN) {
            return ids;
        }
        // PMML has no sign function, so add a layer that computes 2 · threshold − 1.
        PmmlElement signs = network.add("NeuralLayer");
        ids.forEach(id -> neuron(signs, id + "_sign", List.of(id), new double[] {2, -1}, 1, 0));
        return ids.stream().map(id -> id + "_sign").toList();
    }

    /** One layer undoes each target's scaling. If any target is logged, a second layer exponentiates it. */
    private void numbers(List<NumericVariable> targets, List<String> from) {
        PmmlElement layer = network.add("NeuralLayer");
        PmmlElement powers = targets.stream().anyMatch(target -> target.scale().log())
                ? network.add("NeuralLayer", "activationFunction", "exponential")
                : layer;
        PmmlElement outputs = network.add("NeuralOutputs");
        for (int k = 0; k < targets.size(); k++) {
            Scale scale = targets.get(k).scale();
            String field = names.claim(targets.get(k).name());
            String id = "y" + (k + 1);
            dictionary.add("DataField", "name", field).numeric();
            schema.add("MiningField", "name", field, "usageType", "target");
            neuron(layer, scale.log() ? "ln_" + id : id, from, formula.output().row(k), scale.spread(), scale.offset());
            if (scale.log()) {
                neuron(powers, id, List.of("ln_" + id), new double[] {1, 0}, 1, 0);
            }
            PmmlElement output = outputs.add("NeuralOutput", "outputNeuron", id);
            output.add("DerivedField").numeric().field(field);
            outputField(names.claim("predicted_" + field), "predictedValue").with("targetField", field);
        }
    }

    private void classes(List<String> from) {
        Target target = formula.target();
        boolean two = target.loss() == Loss.LOGISTIC;
        String field = names.claim(target.columns().get(0));
        PmmlElement declared = dictionary.add("DataField", "name", field).categorical();
        schema.add("MiningField", "name", field, "usageType", "target");
        PmmlElement layer = two
                ? network.add("NeuralLayer", "activationFunction", "logistic")
                : network.add("NeuralLayer", "normalizationMethod", "softmax");
        PmmlElement outputs = network.add("NeuralOutputs");
        List<String> probabilities = new ArrayList<>();
        for (int k = 0; k < target.names().size(); k++) {
            String name = target.names().get(k);
            declared.add("Value", "value", name);
            neuron(layer, "y" + (k + 1), from, formula.output().row(two ? 0 : k), two && k == 1 ? -1 : 1, 0);
            PmmlElement output = outputs.add("NeuralOutput", "outputNeuron", "y" + (k + 1));
            output.add("DerivedField").categorical().add("NormDiscrete", "field", field, "value", name);
            probabilities.add(names.claim("p_" + name));
            outputField(probabilities.get(k), "probability").with("value", name);
        }
        String feature = two ? "transformedValue" : "predictedValue";
        PmmlElement predicted =
                outputField(names.claim("predicted_" + field), feature).categorical();
        if (two) {
            PmmlElement choice = predicted.add("Discretize", "field", probabilities.get(0), "dataType", "string");
            choice.with("defaultValue", target.names().get(1))
                    .add("DiscretizeBin", "binValue", target.names().get(0))
                    .add("Interval", "closure", "openOpen", "leftMargin", formula.cut());
        }
    }

    private PmmlElement outputField(String name, String feature) {
        return outputFields.add("OutputField", "name", name, "feature", feature).numeric();
    }

    /** Adds a neuron whose sum is {@code factor} times that of {@code row} (weights, then bias), plus {@code shift}. */
    private static void neuron(
            PmmlElement layer, String id, List<String> from, double[] row, double factor, double shift) {
        PmmlElement neuron = layer.add("Neuron", "id", id, "bias", factor * row[from.size()] + shift);
        for (int i = 0; i < from.size(); i++) {
            neuron.add("Con", "from", from.get(i), "weight", factor * row[i]);
        }
    }
}
