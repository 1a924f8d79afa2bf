package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.Tables;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.CellRule;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.fit.WatchedFit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectStoreTest {
    private static final Workspace TRAINED = trained();

    @TempDir
    Path folder;

    /** Synthetic assays with every kind of cell, of which the last ten rows are a test file. */
    static Workspace trained() {
        Random random = new Random(5);
        double[] mn = random.doubles(60, 200, 9000).map(Math::rint).toArray();
        double[] zn = random.doubles(60, 0.5, 20).toArray();
        List<String> kinds = IntStream.range(0, 60)
                .mapToObj(row -> mn[row] / 450 + zn[row] > 20 ? "ore" : "waste")
                .toList();
        mn[3] = -999;
        zn[4] = Double.NaN;
        CellRule rule = new CellRule(CellRule.Censored.LIMIT, List.of(-999.0));
        Table table = new Table(
                "assays.csv",
                List.of(
                        new NumberColumn(
                                "Mn", "ppm", mn, BitSet.valueOf(new long[] {2}), BitSet.valueOf(new long[] {4}), rule),
                        NumberColumn.of("Zn", zn),
                        LabelColumn.of(
                                "pit",
                                random.ints(60, 0, 3)
                                        .mapToObj(List.of("north", "São\n\"João\"", "")::get)
                                        .toList()),
                        LabelColumn.of("kind", kinds)),
                50,
                List.of("Mn: −999 is missing."));
        Recipe recipe = Recipe.DEFAULT
                .with(DataRecipe.TARGETS, List.of("kind"))
                .with(DataRecipe.INPUTS, List.of("Mn", "Zn", "pit"))
                .with(NetworkRecipe.HIDDEN, 2)
                .with(NetworkRecipe.BETA, 3.0);
        return WatchedFit.train(Workspace.untrained(TableSource.of(table), recipe));
    }

    @Test
    void everythingComesBack() {
        Workspace edited =
                TRAINED.withEditedNetwork(TRAINED.model().network().withNode(1, new Network.Node(true, 0.4)));
        Workspace work = edited.withModel(edited.model().withCut(0.7))
                .withView(edited.view()
                        .withAxes("Zn", "Mn", true)
                        .zoomed(new ViewSettings.Zoom(1, 2, 3, 4))
                        .holding("pit", 1)
                        .showing(ViewSettings.Layer.CELLS, true))
                .withRecipe(edited.recipe().with(DataRecipe.SEED, 9L));
        for (Workspace saved :
                List.of(TRAINED, work, Workspace.untrained(TRAINED.source(), TRAINED.recipe()), TRAINED.replay(1))) {
            Workspace opened = ProjectStore.open(save(saved), Progress.NONE);
            assertThat(opened.table())
                    .usingRecursiveComparison()
                    .withEqualsForType(Double::equals, Double.class)
                    .isEqualTo(saved.table());
            assertThat(List.of(
                            opened.recipe(),
                            opened.model(),
                            opened.view(),
                            opened.trace(),
                            opened.byHand(),
                            opened.isStale()))
                    .isEqualTo(List.of(
                            saved.recipe(),
                            saved.model(),
                            saved.view(),
                            saved.trace(),
                            saved.byHand(),
                            saved.isStale()));
            assertThat(opened.problem().split().heldOut())
                    .isEqualTo(saved.problem().split().heldOut());
        }
    }

    @Test
    void aTableThatHasRunAheadOfTheModelIsKeptBesideTheModelsOwn() {
        Table other = Table.of("other", NumberColumn.of("x", 1, 2, 3));
        Workspace opened = ProjectStore.open(save(TRAINED.withSource(TableSource.of(other))), Progress.NONE);
        assertThat(opened.table())
                .usingRecursiveComparison()
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(other);
        assertThat(opened.problem().table())
                .usingRecursiveComparison()
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(TRAINED.table());
    }

    @Test
    void workWithTooFewRowsToTrainOnComesBack() {
        Workspace blank = Painting.blankCanvas();
        Path model = folder.resolve("m.json");
        ModelFile.write(TRAINED.model(), OutputFile.of(model));
        List<Painting.Point> points = IntStream.range(0, 30)
                .mapToObj(i -> new Painting.Point(i / 3.0, i % 7, i < 12 ? "signal" : "background"))
                .toList();
        for (Workspace saved : List.of(
                blank,
                Painting.change(blank, none -> points.subList(0, 1)),
                Painting.change(blank, none -> points.subList(0, 30)),
                FileOpener.open(model, blank, Progress.NONE))) {
            Workspace opened = ProjectStore.open(save(saved), Progress.NONE);
            assertThat(opened.table().rows()).isEqualTo(saved.table().rows());
            assertThat(List.of(opened.model(), opened.view(), opened.isUntrained(), opened.isStale()))
                    .isEqualTo(List.of(saved.model(), saved.view(), saved.isUntrained(), saved.isStale()));
        }
    }

    @Test
    void aCancelledSaveLeavesTheOldProject() throws IOException {
        Path file = save(TRAINED);
        byte[] before = Files.readAllBytes(file);
        Progress cancelled = new Progress() {
            @Override
            public void check() {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> ProjectStore.save(TRAINED.withBeta(9), file, cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aCutOrChangedFileIsRefusedOrUnharmed() throws IOException {
        byte[] whole = Files.readAllBytes(save(TRAINED));
        Path file = folder.resolve("bad.halfplane");
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            byte[] bytes = Arrays.copyOf(whole, trial < 20 ? trial * whole.length / 20 : whole.length);
            if (trial >= 20) {
                bytes[trial % 2 == 0 ? random.nextInt(whole.length) : whole.length - 1 - random.nextInt(400)] ^=
                        (byte) (1 << random.nextInt(8));
            }
            Files.write(file, bytes);
            try {
                Workspace opened = ProjectStore.open(file, Progress.NONE);
                assertThat(opened.model()).isEqualTo(TRAINED.model());
                assertThat(opened.problem().fingerprint())
                        .isEqualTo(TRAINED.problem().fingerprint());
            } catch (BadInput message) {
                assertThat(message).hasMessageContaining("bad.halfplane");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(90);
    }

    @Test
    void theFaultIsNamed() throws IOException {
        assertRefused(
                "project.json",
                text -> text.replace("\"format_version\": 2", "\"format_version\": 7"),
                "newer Halfplane");
        assertRefused("model.json", text -> text.replace("\"cut\": 0.5", "\"cut\": 0.4"), "was edited");
        assertRefused(
                "table/table.json", text -> text.replace("\"rows\": 60", "\"rows\": 61"), "does not hold 61 rows");
        assertRefused("table/table.json", text -> text.replace("\"rows\": 60", "\"rows\": 10000001"), "to 10,000,000");
        assertRefused("table/table.json", text -> text.replace("\"Zn\"", "\"Pb\""), "no column “Zn”");
    }

    @Test
    void aProjectThatWouldUnpackPastTheLimitIsRefusedUnread() throws IOException {
        Path file = save(TRAINED);
        byte[] bytes = Files.readAllBytes(file);
        int directory = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, (int) 3_000_000_000L);
        Files.write(file, bytes);
        assertThatThrownBy(() -> ProjectStore.open(file, Progress.NONE)).hasMessageContaining("limit of 2 GB");
    }

    /** The fixture must never be written again. */
    @Test
    void version1OpensWithTheSamePredictions() throws IOException {
        Path file = folder.resolve("v1.halfplane");
        try (InputStream fixture = getClass().getResourceAsStream("project-v1.halfplane")) {
            Files.copy(fixture, file);
        }
        Workspace old = ProjectStore.open(file, Progress.NONE);
        Predictions answers = Tables.predictions(old.model(), old.table());
        assertThat(IntStream.range(0, 5)
                        .mapToDouble(row -> answers.answer(row, 0))
                        .toArray())
                .containsExactly(
                        new double[] {
                            0.5573226333734437,
                            0.527036190652954,
                            0.4784213005294982,
                            0.48061367198028654,
                            0.48981914727885834
                        },
                        within(1e-12));
        assertThat(IntStream.range(1, 4).mapToObj(old.table().column("Mn")::text))
                .containsExactly("<977", ">4502", "-999");
        assertThat(old.problem().split().training()).hasSize(50);
        assertThat(old.trace().steps()).isNotEmpty();

        // Files hold the seed and not the held-out rows, so the seed must go on giving the same ones.
        Table noTestFile =
                new Table("assays.csv", old.table().columns(), old.table().rows(), List.of());
        assertThat(Problem.of(noTestFile, old.recipe()).split().heldOut())
                .containsExactly(20, 23, 25, 26, 35, 37, 39, 40, 41, 43, 44, 50, 55, 56, 57);
    }

    private void assertRefused(String part, UnaryOperator<String> edit, String message) throws IOException {
        Path file = save(TRAINED);
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(zip.getPath(part), edit.apply(Files.readString(zip.getPath(part))));
        }
        assertThatThrownBy(() -> ProjectStore.open(file, Progress.NONE))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    private Path save(Workspace workspace) {
        Path file = folder.resolve("work.halfplane");
        ProjectStore.save(workspace, file, Progress.NONE);
        return file;
    }
}
