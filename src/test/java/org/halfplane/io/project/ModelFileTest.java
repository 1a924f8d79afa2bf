package org.halfplane.io.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.data.TableFingerprint;
import org.halfplane.export.Specimen;
import org.halfplane.model.Fence;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Activation;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;

class ModelFileTest {
    private static final Recipe UNUSUAL = Recipe.DEFAULT
            .with(DataRecipe.TARGETS, List.of("y", "z"))
            .with(DataRecipe.TASK, Task.REGRESS)
            .with(DataRecipe.INPUTS, List.of("a", "b"))
            .with(DataRecipe.LOGGED, List.of("a"))
            .with(DataRecipe.CATEGORIES, List.of("b"))
            .with(DataRecipe.WEIGHT, "w")
            .with(DataRecipe.GROUP, "g")
            .with(DataRecipe.BALANCE, true)
            .with(DataRecipe.SPLIT, SplitMethod.TIME)
            .with(DataRecipe.TIME, "t")
            .with(DataRecipe.KEEP_WILD, true)
            .with(NetworkRecipe.START, 4)
            .with(DataRecipe.SIGNAL, "s")
            .with(DataRecipe.FILTER, "a > 1")
            .with(DataRecipe.EXCLUDED, List.of(3, 5))
            .with(DataRecipe.HOLDOUT, 0.1)
            .with(DataRecipe.SCALING, Scaling.MINMAX)
            .with(NetworkRecipe.HIDDEN, 7)
            .with(NetworkRecipe.BETA, 2.5)
            .with(NetworkRecipe.HOLD_STEEPNESS, true)
            .with(NetworkRecipe.ACTIVATION, Activation.TANH)
            .with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
            .with(NetworkRecipe.RATE, 0.3)
            .with(NetworkRecipe.MOMENTUM, 0.5)
            .with(NetworkRecipe.BATCH, 8)
            .with(NetworkRecipe.DECAY, 0.01)
            .with(NetworkRecipe.EPOCHS, 20)
            .with(DataRecipe.SEED, Long.MAX_VALUE - 2);

    private final Model model = unusual(Specimen.random(3, 3, 4).model());

    private static Model unusual(Model model) {
        return new Model(
                UNUSUAL,
                model.encoding(),
                model.target(),
                model.network(),
                model.cut(),
                new Model.Origin(new TableFingerprint(-2, 7), false));
    }

    @Test
    void everyModelComesBackEqual() throws IOException {
        for (Specimen specimen : Specimen.all()) {
            assertThat(read(text(specimen.model()))).isEqualTo(specimen.model());
        }
        assertThat(read(text(model))).isEqualTo(model);
    }

    @Test
    void theRecipeOfThisTestDiffersFromTheDefaultInEverySetting() {
        assertThat(Recipe.SETTINGS).noneMatch(setting -> UNUSUAL.get(setting).equals(setting.defaultValue()));
    }

    @Test
    void aFileThatLacksASettingOpensWithItsDefault() throws IOException {
        String older = text(model).replaceFirst(" *\"momentum\".*\n", "").replaceFirst(" *\"checksum\".*\n", "");
        assertThat(read(older).recipe()).isEqualTo(UNUSUAL.with(NetworkRecipe.MOMENTUM, 0.9));
    }

    @Test
    void layoutDoesNotMatter() throws IOException {
        String text = text(model);
        assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(model);
        assertThat(read(text.replaceAll("\n *", "").replace("\"format_version\": 2", "\"format_version\": 2.0")))
                .isEqualTo(model);
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        String text = text(model);
        for (int end = 1; end < text.length() - 1; end += 3) {
            String part = text.substring(0, end);
            assertThatThrownBy(() -> read(part))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContainingAll("m.json", "cut short");
        }
    }

    @Test
    void anyEditedValueIsRefusedWithAMessage() throws IOException {
        String text = text(model);
        Matcher value = Pattern.compile("(?<=: |\\[ |, )(-?\\d[\\d.E-]*|true|false|null|\"\\w+\")")
                .matcher(text);
        int tried = 0;
        for (; value.find(); tried++) {
            for (String other : List.of("123", "\"other\"", "[]", "1e999")) {
                String edited = text.substring(0, value.start()) + other + text.substring(value.end());
                assertThatThrownBy(() -> read(edited))
                        .isInstanceOf(BadInput.class)
                        .hasMessageContaining("m.json");
            }
        }
        assertThat(tried).isGreaterThan(80);
    }

    @Test
    void anEditThatIsMeantOpensAsEditedByHand() throws IOException {
        String edited = text(model).replaceFirst("\"cut\": [\\d.]+", "\"cut\": 0.9");
        assertThatThrownBy(() -> read(edited)).hasMessageContaining("was edited");
        Model opened = read(edited.replaceFirst(" *\"checksum\".*\n", ""));
        assertThat(opened.cut()).isEqualTo(0.9);
        assertThat(opened.isAsTrained()).isFalse();
    }

    @Test
    void theFaultIsNamed() throws IOException {
        String text = text(model);
        assertThatThrownBy(() -> read("{\"format_version\": 3, \"format\": \"halfplane-model\", \"layers\": 3}"))
                .hasMessageContainingAll("newer Halfplane", "format_version is 3");
        assertThatThrownBy(() -> read(text.replaceFirst("\"weights\": \\[", "$0 1,")))
                .hasMessageContaining("“network.hidden[0].weights” must be a list of");
        assertThatThrownBy(() -> read(text.replace("\"beta\"", "\"b\""))).hasMessageContaining("beta” is missing");
        for (String other : List.of("", "v1,v2\n1,2\n", "[1]", "{}")) {
            assertThatThrownBy(() -> read(other)).hasMessage("m.json is not a Halfplane model file.");
        }
        assertThatThrownBy(() -> ModelFile.read(Path.of("absent.json")))
                .hasMessage("Cannot read absent.json: there is no such file.");
    }

    /** The answers are worked out here from the numbers in the fixture, which must never be written again. */
    @Test
    void version1OpensWithTheSamePredictions() throws IOException {
        Model old = ModelFile.read(
                getClass().getResourceAsStream("/org/halfplane/io/model-v1.json"), Path.of("model-v1.json"));
        double h1 = 1 / (1 + Math.exp(-3 * (0.5 * (Math.log(1000) - 7) / 0.8 - 0.25 * (12 - 10) / 4.0 + 0.3 + 0.1)));
        double signal = 1 / (1 + Math.exp(-(4 * h1 - 1.5 * 0.25 - 2)));
        assertThat(old.formula().answer(1000, 12, 1)).containsExactly(new double[] {signal, 1 - signal}, within(1e-14));
        assertThat(old.formula().answer(Double.NaN, Double.NaN, Double.NaN))
                .isEqualTo(old.formula().answer(1200, 9.5, 0));
        assertThat(old.target().names()).containsExactly("ore", "waste");
        assertThat(old.cut()).isEqualTo(0.6);
        assertThat(old.isAsTrained()).isTrue();
        // No fence, and none of the later defaults.
        assertThat(old.encoding().inputs())
                .allMatch(input -> input.scale().fence().equals(Fence.NONE));
        assertThat(old.recipe().data().split()).isEqualTo(SplitMethod.ROWS);
        assertThat(old.recipe().data().keepsWild()).isTrue();
        assertThat(read(text(old))).isEqualTo(old);
    }

    private static String text(Model model) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ModelFile.write(model, bytes);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static Model read(String text) throws IOException {
        return ModelFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), Path.of("m.json"));
    }
}
