package org.halfplane.export.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.halfplane.export.UniqueNames;
import org.halfplane.model.Input;
import org.halfplane.model.Scale;

/** Builds an ONNX graph. Each method that adds a tensor returns the tensor's name. */
final class OnnxGraph {
    static final String ML = "ai.onnx.ml";

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("halfplane");
    private final UniqueNames names;

    /** The tensors' names are claimed from {@code names}, so they cannot clash with the user's columns. */
    OnnxGraph(UniqueNames names) {
        this.names = names;
    }

    String claimName(String name) {
        return names.claim(name);
    }

    GraphProto build() {
        return graph.build();
    }

    /** Declares an input matrix with any number of rows. */
    void input(String name, DataType type, int columns) {
        graph.addInput(describe(name, type, columns));
    }

    void output(String name, String from, DataType type, int columns) {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(from).addOutput(name));
        graph.addOutput(describe(name, type, columns));
    }

    String apply(String operator, String... inputs) {
        return add(NodeProto.newBuilder().setOpType(operator), List.of(inputs));
    }

    /** Applies an operator that has one integer attribute. */
    String apply(String operator, String attribute, long value, String... inputs) {
        NodeProto.Builder node = NodeProto.newBuilder().setOpType(operator);
        return add(node.addAttribute(integerAttribute(attribute, value)), List.of(inputs));
    }

    /** Maps a tensor of strings to their positions. A string that is not listed gives {@code otherwise}. */
    String lookUp(String strings, Map<String, Integer> positions, int otherwise) {
        List<Long> values = positions.values().stream().map(Long::valueOf).toList();
        NodeProto.Builder node = NodeProto.newBuilder().setDomain(ML).setOpType("LabelEncoder");
        node.addAttribute(attribute("keys_strings", AttributeType.STRINGS).addAllStrings(bytes(positions.keySet())));
        node.addAttribute(attribute("values_int64s", AttributeType.INTS).addAllInts(values));
        node.addAttribute(integerAttribute("default_int64", otherwise));
        return add(node, List.of(strings));
    }

    String vector(String name, double... values) {
        return matrix(name, values, List.of((long) values.length));
    }

    /** Adds a vector with one constant for each column. */
    String perColumn(String name, List<? extends Input> columns, ToDoubleFunction<Input> constant) {
        return vector(name, columns.stream().mapToDouble(constant).toArray());
    }

    /** Adds a vector with one constant from each column's scale. */
    String perScale(String name, List<? extends Input> columns, ToDoubleFunction<Scale> constant) {
        return perColumn(name, columns, column -> constant.applyAsDouble(column.scale()));
    }

    /** Adds a vector that is true for each column that is logged. */
    String logged(List<? extends Input> columns) {
        return positive(perScale("logged", columns, scale -> scale.log() ? 1 : 0));
    }

    String positive(String values) {
        return apply("Greater", values, vector("zero", 0));
    }

    String matrix(String name, double[] values, List<Long> shape) {
        TensorProto.Builder tensor = tensor(DataType.DOUBLE).addAllDims(shape);
        Arrays.stream(values).forEach(tensor::addDoubleData);
        return add(name, tensor);
    }

    String integers(String name, long... values) {
        TensorProto.Builder tensor = tensor(DataType.INT64).addDims(values.length);
        Arrays.stream(values).forEach(tensor::addInt64Data);
        return add(name, tensor);
    }

    String strings(String name, List<String> values) {
        return add(name, tensor(DataType.STRING).addDims(values.size()).addAllStringData(bytes(values)));
    }

    private String add(String name, TensorProto.Builder tensor) {
        graph.addInitializer(tensor.setName(names.claim(name)));
        return tensor.getName();
    }

    private String add(NodeProto.Builder node, List<String> inputs) {
        String output = names.claim(node.getOpType() + "_" + graph.getNodeCount());
        graph.addNode(node.addAllInput(inputs).addOutput(output));
        return output;
    }

    private static TensorProto.Builder tensor(DataType type) {
        return TensorProto.newBuilder().setDataType(type.getNumber());
    }

    private static AttributeProto.Builder attribute(String name, AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private static AttributeProto.Builder integerAttribute(String name, long value) {
        return attribute(name, AttributeType.INT).setI(value);
    }

    private static List<ByteString> bytes(Collection<String> texts) {
        return texts.stream().map(ByteString::copyFromUtf8).toList();
    }

    private static ValueInfoProto.Builder describe(String name, DataType type, int columns) {
        TensorShapeProto.Builder shape = TensorShapeProto.newBuilder()
                .addDim(TensorShapeProto.Dimension.newBuilder().setDimParam("rows"))
                .addDim(TensorShapeProto.Dimension.newBuilder().setDimValue(columns));
        ValueInfoProto.Builder info = ValueInfoProto.newBuilder().setName(name);
        TypeProto.Tensor.Builder tensor = info.getTypeBuilder().getTensorTypeBuilder();
        tensor.setElemType(type.getNumber()).setShape(shape);
        return info;
    }
}
