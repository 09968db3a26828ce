package dev.benares.bench;

import dev.benares.core.grammar.Production;
import dev.benares.core.runs.Figures;
import dev.benares.runner.time.Stopwatch;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The limit of {@code blocks}: copy, compare and CRC-32C over blocks of its size, and nothing else. */
public final class BareLoop {
    private static final int BLOCK = Production.BLOCK_MOVES - 1;

    private BareLoop() {}

    /** The arguments are the bytes for each thread, and the threads. Prints the bytes a second. */
    public static void main(String[] args) {
        long bytes = Long.parseLong(args[0]);
        int threads = Integer.parseInt(args[1]);
        loop(bytes / 16);
        Stopwatch watch = new Stopwatch();
        IntStream.range(0, threads)
                .mapToObj(thread -> CompletableFuture.supplyAsync(() -> loop(bytes), work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);
        System.out.println(threads * bytes / Figures.seconds(watch.elapsed()));
    }

    /** A tower of one size goes one way round, so it has three different blocks. */
    private static long loop(long bytes) {
        byte[][] sources = new byte[3][BLOCK];
        Arrays.stream(sources).forEach(new Random(1)::nextBytes);
        byte[][] known = Arrays.stream(sources).map(byte[]::clone).toArray(byte[][]::new);
        byte[] buffer = new byte[BLOCK];
        CRC32C crc = new CRC32C();
        for (long block = 0; block < bytes / BLOCK; block++) {
            pass(sources[(int) (block % 3)], known[(int) (block % 3)], buffer, crc);
        }
        return crc.getValue();
    }

    private static void pass(byte[] source, byte[] known, byte[] buffer, CRC32C crc) {
        System.arraycopy(source, 0, buffer, 0, BLOCK);
        if (!Arrays.equals(buffer, known)) {
            throw new AssertionError("The copy differs");
        }
        crc.update(buffer, 0, BLOCK);
    }
}
