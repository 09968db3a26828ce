package dev.benares.core.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ChecksumTest {
    @Property(seed = "1", tries = 200)
    void joinsAsTheJdkSumsTheWhole(@ForAll byte[] head, @ForAll byte[] tail) {
        byte[] whole = ByteBuffer.allocate(head.length + tail.length)
                .put(head)
                .put(tail)
                .array();
        Checksum joined = Checksum.parse(Textbook.checksum(head))
                .followedBy(Checksum.parse(Textbook.checksum(tail)), BigInteger.valueOf(tail.length));
        assertThat(joined).hasToString(Textbook.checksum(whole));
    }
}
