package org.halfplane.export.onnx;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.export.UniqueNames;
import org.halfplane.io.json.Json;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Exports a formula as an ONNX model, in double precision throughout. */
public final class OnnxExport {

    private static final String LABEL = "label";
    private static final int IR_VERSION = 9;
    private static final int OPSET = 19;
    private static final int ML_OPSET = 3;

    private final Formula formula;

    private final ModelProto.Builder model = ModelProto.newBuilder();
    private final String answers;

    private final OnnxGraph graph;

    private OnnxExport(Formula formula) {
        this.formula = formula;
        answers = formula.target() instanceof Target.Classes ? "probabilities" : "values";
        graph = new OnnxGraph(new UniqueNames(formula.encoding().names()));
    }

    public static ModelProto of(Formula formula) {
        return new OnnxExport(formula).build();
    }

    private ModelProto build() {
        OnnxInputs inputs = new OnnxInputs(graph, formula.encoding().inputs(), List.of(LABEL, answers));
        String x = inputs.features();
        String r = formula.hidden().nodes() == 0 ? x : activate(sums(formula.hidden(), x, "hidden"));
        String z = sums(formula.output(), r, "output");
        if (formula.target() instanceof Target.Numbers numbers) {
            graph.output(answers, unscale(z, numbers.variables()), DataType.DOUBLE, numbers.outputs());
            addMetadata("targets", numbers.names());
        } else {
            classify(z);
        }
        List<Input> numericInputs = inputs.numericInputs;
        addMetadata("numeric_inputs", numericInputs.stream().map(Input::name).toList());
        addMetadata("category_inputs", inputs.categoryTensors);
        for (LimitSign sign : List.of(LimitSign.BELOW, LimitSign.ABOVE)) {
            Stream<Double> factors =
                    numericInputs.stream().map(input -> input.rule().apply(1, sign));
            addMetadata(Formats.word(sign), factors.toList());
        }
        model.addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(OPSET));
        if (!inputs.categoryTensors.isEmpty()) {
            model.addOpsetImport(
                    OperatorSetIdProto.newBuilder().setDomain(OnnxGraph.ML).setVersion(ML_OPSET));
        }
        return model.setIrVersion(IR_VERSION)
                .setProducerName("Halfplane")
                .setDocString(formula.summary())
                .setGraph(graph.build())
                .build();
    }

    private String sums(Formula.Layer layer, String values, String name) {
        double[] weights = new double[layer.nodes() * layer.inputs()];
        Arrays.setAll(weights, i -> layer.weight(i / layer.inputs(), i % layer.inputs()));
        String matrix = graph.matrix(name + "_weights", weights, List.of((long) layer.nodes(), (long) layer.inputs()));
        double[] constants = new double[layer.nodes()];
        Arrays.setAll(constants, layer::threshold);
        String thresholds = graph.vector(name + "_thresholds", constants);
        return graph.apply("Gemm", "transB", 1, values, matrix, thresholds);
    }

    private String activate(String q) {
        double off = formula.activation().off();
        return switch (formula.activation()) {
            case SIGMOID -> graph.apply("Sigmoid", q);
            case TANH -> graph.apply("Tanh", q);
            case RELU -> graph.apply("Relu", q);
            case LINEAR -> q;
            case THRESHOLD, SIGN ->
                graph.apply("Where", graph.positive(q), graph.vector("on", 1), graph.vector("off", off));
        };
    }

    private String unscale(String z, List<NumericVariable> targets) {
        String spread = graph.apply("Mul", z, graph.perScale("target_spread", targets, Scale::spread));
        String u = graph.apply("Add", spread, graph.perScale("target_offset", targets, Scale::offset));
        boolean logged = targets.stream().anyMatch(target -> target.scale().log());
        return logged ? graph.apply("Where", graph.logged(targets), graph.apply("Exp", u), u) : u;
    }

    private void classify(String z) {
        List<String> classes = formula.target().names();
        String probabilities;
        String chosen;
        if (formula.target().loss() == Loss.LOGISTIC) {
            String signal = graph.apply("Sigmoid", z);
            probabilities = graph.apply("Concat", "axis", 1, signal, graph.apply("Sigmoid", graph.apply("Neg", z)));
            String fails = graph.apply("Not", graph.apply("Greater", signal, graph.vector("cut", formula.cut())));
            chosen = graph.apply("Cast", "to", DataType.INT64_VALUE, fails);
            addMetadata("cut", formula.cut());
        } else {
            probabilities = graph.apply("Softmax", "axis", 1, z);
            chosen = graph.apply("ArgMax", "axis", 1, probabilities);
        }
        graph.output(answers, probabilities, DataType.DOUBLE, classes.size());
        graph.output(LABEL, graph.apply("Gather", graph.strings("classes", classes), chosen), DataType.STRING, 1);
        addMetadata("classes", classes);
    }

    private void addMetadata(String key, Object value) {
        // Escape to ASCII: ONNX Runtime for Java garbles metadata with characters past U+FFFF.
        StringBuilder json = new StringBuilder();
        for (char c : Json.text(value).toCharArray()) {
            json.append(
                    c <= '~' ? Character.toString(c) : "\\u" + HexFormat.of().toHexDigits(c));
        }
        model.addMetadataProps(StringStringEntryProto.newBuilder().setKey(key).setValue(json.toString()));
    }
}
