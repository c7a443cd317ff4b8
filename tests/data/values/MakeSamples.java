import java.io.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.zip.GZIPOutputStream;

/** Writes the Java samples into the current folder: java MakeSamples.java */
public class MakeSamples {
    enum Role { USER }

    static class Base implements Serializable {
        long id = 7;
    }

    static class Message extends Base {
        Role role = Role.USER;
        Message self = this;
    }

    record Usage(int tokens) implements Serializable {}

    public static class Custom implements Externalizable {
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeBytes("raw");
            out.writeObject("object");
        }

        public void readExternal(ObjectInput in) {}
    }

    public static void main(String[] arguments) throws IOException {
        var one = List.of(1);
        var pair = Map.of("k", 1);
        var time = LocalDateTime.of(2026, 1, 2, 3, 4, 5, 6000);
        var sample = new LinkedHashMap<String, Object>();
        sample.put("text", "\u00e9\u4f60\ud83d\ude00\0 \ud83d");
        sample.put("boxed", Arrays.asList(null, true, (byte) -1, (short) 2, 3, 1L << 60, 0.1f, 0.25, 'x'));
        sample.put("big", List.of(BigInteger.TWO.pow(70).negate(), new BigDecimal("-0.0125"), new BigDecimal("1E+3")));
        sample.put("arrays", new Object[] {new int[][] {{1, 2}}, new byte[] {-1}, new char[] {'h', 'i'}});
        sample.put("lists", List.of(new ArrayList<>(one), new LinkedList<>(one), new ArrayDeque<>(one),
                new Vector<>(one), new LinkedHashSet<>(one), new TreeSet<>(one), Set.of(1), Collections.singleton(1),
                Collections.unmodifiableList(new ArrayList<>(one)), new CopyOnWriteArrayList<>(one),
                new ConcurrentLinkedQueue<>(one), new LinkedBlockingQueue<>(one), Collections.emptyList(),
                EnumSet.of(Role.USER)));
        sample.put("maps", List.of(pair, new TreeMap<>(pair), new Hashtable<>(pair), new ConcurrentHashMap<>(pair),
                Collections.singletonMap("k", 1), Collections.synchronizedMap(new HashMap<>(pair)),
                new EnumMap<>(Map.of(Role.USER, 1)), Collections.emptyMap()));
        sample.put("times", List.of(new Date(1767225600123L), new java.sql.Timestamp(1767225600123L),
                Instant.ofEpochMilli(1767225600123L), time, time.toLocalDate(), LocalTime.of(9, 30),
                time.atOffset(ZoneOffset.ofHours(-5)), time.atZone(ZoneId.of("Asia/Shanghai"))));
        sample.put("uuid", UUID.fromString("f3b1c2d4-0000-4000-8000-00000000002a"));
        sample.put("objects", List.of(new Message(), new Usage(9), new Custom(), String.class));
        try (var out = new ObjectOutputStream(new FileOutputStream("types.ser"))) {
            out.writeObject(sample);
        }

        var file = new FileOutputStream("checkpoint.saac");
        file.write("SAAC\1".getBytes());
        try (var out = new ObjectOutputStream(new GZIPOutputStream(file))) {
            out.writeBytes("id");
            out.writeObject(new HashMap<>(pair));
        }
    }
}
