package org.halfplane.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.data.TableFingerprint;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.plot.Palette;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.text.Formats;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.PredictionWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An input that the product does not have, to show that nothing outside it assumes one column. */
class InputOfTwoColumnsTest {
    private record Ratio(
            String name, String unit, List<String> labels, Scale scale, double min, double max, double typical)
            implements Input {
        @Override
        public List<ExpectedColumn> columns() {
            return List.of(
                    new ExpectedColumn.Numbers("Rb", "", CellRule.PLAIN, 1, 9),
                    new ExpectedColumn.Numbers("Sr", "", CellRule.PLAIN, 1, 9));
        }

        @Override
        public Cells cells(List<Column> given) {
            return new Cells() {
                @Override
                public double value(int row) {
                    return given.get(0).asNumbers().value(row)
                            / given.get(1).asNumbers().value(row);
                }

                @Override
                public String note(int row) {
                    return "";
                }
            };
        }

        @Override
        public String featureName(int feature) {
            return name;
        }

        @Override
        public void encode(double value, double[] x, int at) {
            x[at] = scale.apply(value);
        }

        @Override
        public String describe(double value) {
            return Formats.number(value, 3);
        }
    }

    /** One step, on where the ratio is above 2. */
    private static final Model MODEL = new Model(
            Recipe.DEFAULT.with(DataRecipe.TARGETS, List.of("rock")),
            new Encoding(List.of(new Ratio("Rb/Sr", "", List.of(), new Scale(false, 0, 2, 1), 0, 9, 2))),
            new Target.Classes("rock", List.of("granite", "basalt")),
            new Network(new Shape(1, 1, 1, Activation.THRESHOLD, Loss.LOGISTIC), new double[] {1, 0, 2, -1}, 1),
            Model.EVEN_CUT,
            new Model.Origin(new TableFingerprint(0, 7), true));

    @Test
    void itIsPredictedFromExplainedAndDrawn(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rocks.csv"), "Sr,Rb\n1,3\n4,4\n2,9\n");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PredictionWriter.toCsv(MODEL, file, ReadOptions.AUTO, out);
        assertThat(out.toString(StandardCharsets.UTF_8).lines().skip(1).map(line -> line.split(",", -1)[2]))
                .containsExactly("granite", "basalt", "granite");
        assertThat(HalfPlane.of(MODEL, 0).text()).isEqualTo("Rb/Sr > 2");

        Workspace shown = Workspace.of(TableSource.read(file, ReadOptions.AUTO, Progress.NONE), MODEL);
        RegionFigure figure = new RegionFigure(RegionScene.of(shown.problem(), MODEL, shown.view()));
        FigureFile.write(figure, 400, 400, 1, Palette.LIGHT, OutputFile.of(folder.resolve("plot.svg")));
        assertThat(folder.resolve("plot.svg")).content(StandardCharsets.UTF_8).contains("Rb/Sr");
    }

    @Test
    void aTableThatLacksOneOfItsColumnsIsRefusedByThatName() {
        assertThatThrownBy(() -> MODEL.encoding().on(Table.of("t.csv", NumberColumn.of("Rb", 1))))
                .hasMessageContaining("has no column “Sr”");
    }
}
