package org.halfplane.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.geometry.RegionCells.Cell;
import org.junit.jupiter.api.Test;

class RegionCellsTest {
    private static RegionCells inSquare(double[]... lines) {
        return cut(List.of(lines), 0, 10, 0, 10);
    }

    @Test
    void threeLinesCutSevenCellsAndTheTriangleHasItsAreaAndCentre() {
        RegionCells cells = inSquare(new double[] {1, 0, -2}, new double[] {0, 1, -2}, new double[] {-1, -1, 10});
        assertThat(cells.all()).hasSize(7);
        Cell triangle = cells.all().get(cells.indexAt(3, 3));
        assertThat(triangle.code(3)).isEqualTo("111");
        assertThat(triangle.polygon()).hasSize(6);
        assertThat(triangle.share()).isCloseTo(0.18, within(1e-12));
        assertThat(new double[] {triangle.centreU(), triangle.centreV()})
                .containsExactly(new double[] {4, 4}, within(1e-12));
        assertThat(cells.indexAt(10.1, 3)).isEqualTo(-1);
        assertThat(cells.indexAt(Double.NaN, 3)).isEqualTo(-1);
    }

    @Test
    void identicalZeroOutsideAndEdgeLinesCutNothingMore() {
        RegionCells cells = inSquare(
                new double[] {1, 0, -3},
                new double[] {0.1, 0, -0.3},
                new double[] {-7, 0, 21},
                new double[] {0, 0, 0},
                new double[] {0, 0, 1e-300},
                new double[] {1, 1, 50},
                new double[] {0, -1, 0},
                new double[] {1, 1, 0});
        assertThat(cells.all()).extracting(cell -> cell.code(8)).containsExactlyInAnyOrder("11001101", "00101101");
        assertThat(inSquare().all()).extracting(Cell::share).containsExactly(1.0);
    }

    @Test
    void linesThroughOnePointCutOnlyWedges() {
        List<double[]> lines = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            double a = Math.cos(Math.PI * i / 12);
            double b = Math.sin(Math.PI * i / 12);
            lines.add(new double[] {a, b, -3.3 * a - 6.1 * b});
        }
        assertThat(cut(lines, 0, 10, 0, 10).all()).hasSize(24);
    }

    @Test
    void cellsTileTheViewAtAnyScale() {
        SplittableRandom random = new SplittableRandom(1);
        double[][] views = {{0, 10, 0, 10}, {1.7e9, 1, 1e-18, 2e-18}, {-4e5, 9e5, 0.001, 0.004}};
        for (int repeat = 0; repeat < 45; repeat++) {
            double[] view = views[repeat % views.length];
            List<double[]> lines = new ArrayList<>();
            for (int count = repeat < 3 ? 64 : random.nextInt(1, 14); lines.size() < count; ) {
                double a = random.nextInt(6) == 0 ? 0 : random.nextGaussian() / view[1];
                double b = random.nextInt(6) == 0 ? 0 : random.nextGaussian() / view[3];
                double u = view[0] + view[1] * random.nextDouble(-0.3, 1.3);
                double v = view[2] + view[3] * random.nextDouble(-0.3, 1.3);
                lines.add(
                        lines.isEmpty() || random.nextInt(8) > 0
                                ? new double[] {a, b, -a * u - b * v}
                                : lines.get(random.nextInt(lines.size())));
            }
            RegionCells cells = cut(lines, view[0], view[0] + view[1], view[2], view[2] + view[3]);
            assertThat(cells.all().stream().mapToDouble(Cell::share).sum()).isCloseTo(1, within(1e-9));
            assertThat(cells.all().stream().map(Cell::on).distinct().count())
                    .isEqualTo(cells.all().size());
            for (int point = 0; point < 60; point++) {
                double u = view[0] + view[1] * random.nextDouble();
                double v = view[2] + view[3] * random.nextDouble();
                Cell found = cells.all().get(cells.indexAt(u, v));
                assertThat(cells.all().stream().filter(cell -> holds(cell, u, v)))
                        .containsExactly(found);
                for (int j = 0; j < lines.size(); j++) {
                    double[] line = lines.get(j);
                    assertThat(found.on().get(j)).isEqualTo(line[0] * u + line[1] * v + line[2] > 0);
                }
            }
        }
    }

    /** By counting the edges that a ray crosses. */
    private static boolean holds(Cell cell, double u, double v) {
        double[] p = cell.polygon();
        boolean inside = false;
        for (int i = 0, j = p.length - 2; i < p.length; j = i, i += 2) {
            inside ^= (p[i + 1] > v) != (p[j + 1] > v)
                    && u - p[i] < (p[j] - p[i]) * (v - p[i + 1]) / (p[j + 1] - p[i + 1]);
        }
        return inside;
    }

    private static RegionCells cut(List<double[]> lines, double left, double right, double bottom, double top) {
        List<Slice.Line> sums = lines.stream()
                .map(line -> new Slice.Line(line[0], line[1], line[2]))
                .toList();
        return new RegionCells(new Slice.Patch(left, right, bottom, top, sums), sums.size());
    }
}
