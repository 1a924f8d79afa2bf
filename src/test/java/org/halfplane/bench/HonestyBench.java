package org.halfplane.bench;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.halfplane.data.Table;
import org.halfplane.train.Trials;
import org.halfplane.workflow.results.ScoredModel;
import org.hipparchus.stat.StatUtils;

/** How often the default workflow claims a win or a skill on synthetic tables that have none. */
public final class HonestyBench {
    private static final int[][] SHAPES = {
        {20, 2},
        {20, 20},
        {20, 200},
        {100, 2},
        {100, 20},
        {100, 200},
        {400, 2},
        {400, 20},
        {400, 200},
        {2_000, 2},
        {2_000, 20},
        {2_000, 200}
    };

    private HonestyBench() {}

    /** The arguments are the number of tables of each shape and kind, and how many of those Compare is run on. */
    public static void main(String[] args) {
        int tables = args.length > 0 ? Integer.parseInt(args[0]) : 40;
        falseWins(tables, args.length > 1 ? Integer.parseInt(args[1]) : tables);
        for (int rows : new int[] {200, 1_000}) {
            for (boolean classes : new boolean[] {false, true}) {
                String of = rows + " rows, " + (classes ? "classes" : "a number");
                leak("copied, " + of, tables, seed -> Trials.copied(rows, 5, classes, seed));
                leak("sites by name, " + of, tables, seed -> Trials.grouped(rows, 5, false, classes, seed));
                leak("sites by number, " + of, tables, seed -> Trials.grouped(rows, 5, true, classes, seed));
            }
            leak("walks with dates, " + rows + " rows", tables, seed -> Trials.walks(rows, 3, true, seed));
            leak("walks without, " + rows + " rows", tables, seed -> Trials.walks(rows, 3, false, seed));
        }
    }

    private static void falseWins(int tables, int compared) {
        Timing.print(
                "Wins by the cards in %d tables/by Compare in %d: noise and linear numbers, noise and linear classes",
                tables, compared);
        for (int[] shape : SHAPES) {
            StringBuilder line = new StringBuilder();
            double most = 0;
            for (int kind = 0; kind < 4; kind++) {
                int cards = 0;
                int compare = 0;
                for (int seed = 0; seed < tables; seed++) {
                    ScoredModel scored = Trials.byDefault(
                            Trials.independent(shape[0], shape[1], kind % 2 == 1, kind > 1, 1_000 * kind + seed));
                    cards += Trials.cardsSayItWins(scored) ? 1 : 0;
                    compare += seed < compared && Trials.compareSaysItWins(scored.problem()) ? 1 : 0;
                }
                line.append("  " + cards + "/" + compare);
                most = Math.max(most, Math.max(cards / (double) tables, compare / (double) compared));
            }
            Timing.target(most <= 0.05, "%5d rows, %3d inputs:%s", shape[0], shape[1], line);
        }
    }

    private static void leak(String name, int tables, LongFunction<Table> table) {
        List<ScoredModel> all = LongStream.range(0, tables)
                .mapToObj(table)
                .map(Trials::byDefault)
                .toList();
        double[] skills = all.stream().mapToDouble(Trials::skill).toArray();
        long wins = all.stream().filter(Trials::cardsSayItWins).count();
        Timing.target(
                Timing.median(skills) <= 0.01 && wins <= 0.05 * tables,
                "%-40s skill: median %6.2f, highest %5.2f; %d wins in %d",
                name,
                Timing.median(skills),
                StatUtils.max(skills),
                wins,
                tables);
    }
}
