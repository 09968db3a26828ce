package dev.benares.core.search;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Some positions of one depth, sorted and stored as their differences, at seven bits a byte. */
public final class PackedPositions {
    private final int depth;
    private final int number;
    private final byte[] content;

    /** Pieces of a depth are numbered from 0. */
    public PackedPositions(int depth, int number, byte[] content) {
        this.depth = depth;
        this.number = number;
        this.content = content.clone();
    }

    static PackedPositions of(int depth, int number, long[] positions, int count) {
        Arrays.sort(positions, 0, count);
        ByteBuffer bytes = ByteBuffer.allocate(count * 6);
        for (int i = 0; i < count; i++) {
            long difference = positions[i] - (i == 0 ? 0 : positions[i - 1]);
            for (; difference >= 0x80; difference >>>= 7) {
                bytes.put((byte) (difference | 0x80));
            }
            bytes.put((byte) difference);
        }
        return new PackedPositions(depth, number, Arrays.copyOf(bytes.array(), bytes.position()));
    }

    public int depth() {
        return depth;
    }

    public int number() {
        return number;
    }

    public byte[] content() {
        return content.clone();
    }

    public long size() {
        return IntStream.range(0, content.length).filter(i -> content[i] >= 0).count();
    }

    void forEach(LongConsumer action) {
        long position = 0;
        int shift = 0;
        for (byte part : content) {
            position += (part & 0x7FL) << shift;
            shift += 7;
            if (part >= 0) {
                action.accept(position);
                shift = 0;
            }
        }
    }
}
