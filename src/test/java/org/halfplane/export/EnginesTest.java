package org.halfplane.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.halfplane.io.json.Json;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.CategoryVariable;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The exports whose real consumers run inside the JVM: ONNX Runtime, pmml4s and javac. */
class EnginesTest {
    @TempDir
    Path folder;

    @Test
    void onnxRuntimeGivesTheProductsAnswers() throws OrtException {
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        for (Specimen specimen : Specimen.withoutEmoji()) {
            Path file = folder.resolve("model.onnx");
            ExportFormat.ONNX.write(specimen.model(), OutputFile.of(file));
            List<String> names = specimen.model().target().names();
            try (OrtSession session = runtime.createSession(file.toString());
                    OrtSession.Result result = session.run(tensors(specimen, runtime))) {
                boolean classes = specimen.classifies();
                String listed = session.getMetadata().getCustomMetadata().get(classes ? "classes" : "targets");
                assertThat(spray.json.JsonParser.apply(spray.json.ParserInput.apply(listed)))
                        .isEqualTo(spray.json.JsonParser.apply(spray.json.ParserInput.apply(Json.text(names))));
                double[][] answers = (double[][]) result.get(classes ? "probabilities" : "values")
                        .orElseThrow()
                        .getValue();
                for (int row = 0; row < Specimen.ROWS; row++) {
                    int chosen =
                            classes ? names.indexOf(((String[][]) result.get(1).getValue())[row][0]) : 0;
                    specimen.assertAnswers(row, answers[row], chosen);
                }
            }
        }
    }

    private static Map<String, OnnxTensor> tensors(Specimen specimen, OrtEnvironment runtime) throws OrtException {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        List<Integer> numeric = new ArrayList<>();
        for (int i = 0; i < specimen.inputs().size(); i++) {
            if (specimen.inputs().get(i) instanceof CategoryVariable category) {
                String[] cells = IntStream.range(0, Specimen.ROWS)
                        .mapToObj(specimen.table().columns().get(i)::text)
                        .toArray(String[]::new);
                String name = category.name().replaceFirst("^(X|label)$", "$1_input");
                tensors.put(name, OnnxTensor.createTensor(runtime, cells, new long[] {cells.length, 1}));
            } else {
                numeric.add(i);
            }
        }
        if (!numeric.isEmpty()) {
            double[][] x = IntStream.range(0, Specimen.ROWS)
                    .mapToObj(row -> numeric.stream()
                            .mapToDouble(i -> specimen.number(row, i))
                            .toArray())
                    .toArray(double[][]::new);
            tensors.put("X", OnnxTensor.createTensor(runtime, x));
        }
        return tensors;
    }

    @Test
    void pmmlIsValidAndPmml4sGivesTheProductsAnswers() throws Exception {
        Validator schema = SchemaFactory.newDefaultInstance()
                .newSchema(getClass().getResource("/pmml.xsd"))
                .newValidator();
        for (Specimen specimen : Specimen.all()) {
            String text = ExportFormat.PMML.text(specimen.model(), "model");
            schema.validate(new StreamSource(new StringReader(text)));
            org.pmml4s.model.Model scorer = org.pmml4s.model.Model.fromString(text);
            List<String> names = specimen.model().target().names();
            for (int row = 0; row < Specimen.ROWS; row++) {
                Map<String, Object> cells = new HashMap<>();
                for (int i = 0; i < specimen.inputs().size(); i++) {
                    if (specimen.cell(row, i) != null) {
                        boolean number = specimen.inputs().get(i) instanceof NumericVariable;
                        cells.put(
                                specimen.inputs().get(i).name(),
                                number
                                        ? specimen.number(row, i)
                                        : specimen.table().columns().get(i).text(row));
                    }
                }
                Map<String, Object> result = scorer.predict(cells);
                String prefix = specimen.classifies() ? "p_" : "predicted_";
                specimen.assertAnswers(
                        row,
                        names.stream()
                                .mapToDouble(name -> (Double) result.get(prefix + name))
                                .toArray(),
                        names.indexOf(String.valueOf(result.get("predicted_"
                                + specimen.model().target().columns().get(0)))));
            }
        }
    }

    @Test
    void javaCompilesAndGivesTheProductsAnswers() throws Exception {
        List<Specimen> specimens = new ArrayList<>(Specimen.all());
        specimens.add(Specimen.random(4, 1_024, 12));
        specimens.add(Specimen.random(0, 2, 998));
        specimens.add(Specimen.largestForJava());
        List<String> arguments = new ArrayList<>(
                List.of("--release", "8", "-encoding", "US-ASCII", "-proc:none", "-Xlint:all,-options", "-Werror"));
        for (int s = 0; s < specimens.size(); s++) {
            arguments.add(folder.resolve("Net" + s + ".java").toString());
            ExportFormat.JAVA.write(specimens.get(s).model(), OutputFile.of(folder.resolve("Net" + s + ".java")));
        }
        for (String name : List.of("my model", "String", "Math", "2", "class", "Map", "x")) {
            arguments.add(folder.resolve(name + ".java").toString());
            ExportFormat.JAVA.write(specimens.get(3).model(), OutputFile.of(folder.resolve(name + ".java")));
        }
        arguments.add(folder.resolve("Twins.java").toString());
        ExportFormat.JAVA.write(Specimen.twins(), OutputFile.of(folder.resolve("Twins.java")));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (int s = 0; s < specimens.size(); s++) {
                runJava(specimens.get(s), loader.loadClass("Net" + s));
            }
            Method twins = loader.loadClass("Twins").getMethod("predict", Map.class);
            assertThat(twins.invoke(null, Map.of("Co", 1, "CO", 3))).isEqualTo(Map.of("y", 7.0));
            assertThatThrownBy(() -> twins.invoke(null, Map.of("Co", 1)))
                    .cause()
                    .hasMessageContaining("has no CO");
        }
    }

    private static void runJava(Specimen specimen, Class<?> exported) throws Exception {
        exported.getMethod("check").invoke(null);
        List<String> names = specimen.model().target().names();
        for (int row = 0; row < Specimen.ROWS; row++) {
            Map<String, Object> cells = new HashMap<>();
            for (int i = 0; i < specimen.inputs().size(); i++) {
                cells.put(specimen.inputs().get(i).name(), specimen.cell(row, i));
            }
            Map<?, ?> answers =
                    (Map<?, ?>) exported.getMethod("predict", Map.class).invoke(null, cells);
            specimen.assertAnswers(
                    row,
                    names.stream()
                            .mapToDouble(name -> (Double) answers.get(name))
                            .toArray(),
                    specimen.classifies()
                            ? names.indexOf((String)
                                    exported.getMethod("classify", Map.class).invoke(null, cells))
                            : 0);
        }
    }

    @Test
    void everyFormatSaysWhenTheClassesWereBalanced() throws Exception {
        Model plain = Specimen.withEveryKindOfLabel().model();
        Recipe recipe = plain.recipe().with(DataRecipe.TASK, Task.CLASSIFY).with(DataRecipe.BALANCE, true);
        Model model = new Model(recipe, plain.encoding(), plain.target(), plain.network(), plain.cut(), plain.origin());
        for (ExportFormat format : ExportFormat.values()) {
            Path file = folder.resolve("model." + format.extension());
            format.write(model, OutputFile.of(file));
            try (FileSystem zip = format == ExportFormat.XLSX ? FileSystems.newFileSystem(file) : null) {
                Path text = zip == null ? file : zip.getPath("xl/worksheets/sheet4.xml");
                assertThat(Files.readString(text, StandardCharsets.ISO_8859_1))
                        .as(format.name())
                        .contains("the classes are equally common");
            }
        }
    }

    @Test
    void aModelThatAFormatCannotHoldIsRefusedByNameAndTheOldFileStays() throws Exception {
        Path file = Files.writeString(folder.resolve("old"), "old");
        Model wide = Specimen.random(0, 1, 4_000).model();
        assertThatThrownBy(() -> ExportFormat.JAVA.write(wide, OutputFile.of(file)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("4,002 inputs and answers, past the limit of 1,000");
        assertThatThrownBy(() -> ExportFormat.XLSX.write(wide, OutputFile.of(file)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("limit of 16,384");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old");
    }
}
