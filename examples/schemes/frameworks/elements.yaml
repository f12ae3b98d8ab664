# Elements for Spring, Hazelcast and CoreNLP. Give this file to "fogline scheme" with --library.
elements:
  Spring component:
    description: Has Spring make one object of this class.
    is: annotation
    java: "@Component"
  Injected setting:
    description: Has Spring fill a field from the setting with this key. A default may follow a colon.
    is: annotation
    parameters: {key: text}
    java: '@Value("$${$key}")'

  New member settings:
    description: Settings of a Hazelcast member in the cluster of this name.
    is: value
    parameters: {cluster: String}
    gives: Config
    java: new Config().setClusterName($cluster).setClassLoader(Thread.currentThread().getContextClassLoader())
  Keep member to itself:
    description: Turns off Hazelcast's usage reports, and its search for other members.
    is: statement
    parameters: {settings: Config}
    java: |
      $settings.setProperty("hazelcast.phone.home.enabled", "false");
      $settings.getNetworkConfig().getJoin().getAutoDetectionConfig().setEnabled(false);
      $settings.getNetworkConfig().getJoin().getMulticastConfig().setEnabled(false);
  Bind member:
    description: Has a member listen on this address and port alone. Port 0 is any free one.
    is: statement
    parameters: {settings: Config, address: String, port: int}
    java: |
      $settings.setProperty("hazelcast.socket.bind.any", "false");
      $settings.setProperty("hazelcast.local.localAddress", $address);
      $settings.getNetworkConfig().setPort($port).setPortAutoIncrement(false);
  Start member:
    description: A running Hazelcast member with these settings.
    is: value
    parameters: {settings: Config}
    gives: HazelcastInstance
    java: Hazelcast.newHazelcastInstance($settings)
  Shared list:
    description: The cluster's list of doubles that has this name.
    is: value
    parameters: {member: HazelcastInstance, name: String}
    gives: List<double>
    java: $member.<Double>getList($name)

  Sentiment pipeline:
    description: A CoreNLP pipeline that parses sentences and classes their sentiment.
    is: value
    gives: StanfordCoreNLP
    java: new StanfordCoreNLP(PropertiesUtils.asProperties("annotators", "tokenize,ssplit,parse,sentiment"))
  Sentences:
    description: The sentences that a pipeline finds in a text.
    is: value
    parameters: {pipeline: StanfordCoreNLP, text: String}
    gives: List<CoreMap>
    java: $pipeline.process($text).get(CoreAnnotations.SentencesAnnotation.class)
  Sentence text:
    description: A sentence as it was written.
    is: value
    parameters: {sentence: CoreMap}
    gives: String
    java: $sentence.get(CoreAnnotations.TextAnnotation.class)
  Sentiment class:
    description: A sentence's class, from 0 for very negative to 4 for very positive.
    is: value
    parameters: {sentence: CoreMap}
    gives: int
    java: RNNCoreAnnotations.getPredictedClass($sentence.get(SentimentAnnotatedTree.class))

support:
  Component: {java: import org.springframework.stereotype.Component;}
  Value: {java: import org.springframework.beans.factory.annotation.Value;}
  Config: {java: import com.hazelcast.config.Config;}
  Hazelcast: {java: import com.hazelcast.core.Hazelcast;}
  HazelcastInstance: {java: import com.hazelcast.core.HazelcastInstance;}
  HazelcastInstanceAware: {java: import com.hazelcast.core.HazelcastInstanceAware;}
  CoreAnnotations: {java: import edu.stanford.nlp.ling.CoreAnnotations;}
  CoreMap: {java: import edu.stanford.nlp.util.CoreMap;}
  PropertiesUtils: {java: import edu.stanford.nlp.util.PropertiesUtils;}
  RNNCoreAnnotations: {java: import edu.stanford.nlp.neural.rnn.RNNCoreAnnotations;}
  SentimentAnnotatedTree: {java: import edu.stanford.nlp.sentiment.SentimentCoreAnnotations.SentimentAnnotatedTree;}
  StanfordCoreNLP: {java: import edu.stanford.nlp.pipeline.StanfordCoreNLP;}
