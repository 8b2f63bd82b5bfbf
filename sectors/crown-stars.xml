<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Crow" Selected="true">
  <X>0</X>
  <Y>-1</Y>
  <Name>Crown Stars</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Lorica</Subsector>
    <Subsector Index="B">Lucinium</Subsector>
    <Subsector Index="C">Coretence</Subsector>
    <Subsector Index="D">Tennir</Subsector>
    <Subsector Index="E">Sabilara</Subsector>
    <Subsector Index="F">Perenara</Subsector>
    <Subsector Index="G">Meradeon</Subsector>
    <Subsector Index="H">Thrusk</Subsector>
    <Subsector Index="I">Dalolis</Subsector>
    <Subsector Index="J">Caserus</Subsector>
    <Subsector Index="K">Verilant</Subsector>
    <Subsector Index="L">Nost</Subsector>
    <Subsector Index="M">Feressent</Subsector>
    <Subsector Index="N">Velonium</Subsector>
    <Subsector Index="O">Seravium</Subsector>
    <Subsector Index="P">Huldur</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="AuCo">Aurelian Concord</Allegiance>
    <Allegiance Code="SkHo">Skarn Holds</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="AuCo" WrapLabel="true" LabelPosition="0529">0017 0118 0217 0317 0416 0517 0617 0717 0816 0916 1016 1116 1215 1315 1316 1416 1516 1517 1518 1519 1619 1719 1818 1819 1920 1921 1922 1923 1924 2024 2125 2025 2026 2027 2028 2129 2029 2030 1931 1932 2032 1932 1832 1833 1834 1935 1936 1836 1737 1738 1638 1639 1539 1439 1340 1341 1241 1141 1041 0941 0841 0741 0641 0541 0441 0341 0241 0141 0041 0040 0039 0038 0037 0036 0035 0034 0033 0032 0031 0030 0029 0028 0027 0026 0025 0024 0023 0022 0021 0020 0019 0018 0017</Border>
    <Border Allegiance="SkHo" ShowLabel="false">2837 2937 3036 3136 3135 3034 3134 3133 3132 3232 3332 3331 3330 3329 3328 3327 3326 3325 3224 3324 3323 3322 3321 3220 3320 3321 3322 3323 3324 3325 3326 3327 3328 3329 3330 3331 3332 3333 3334 3335 3336 3337 3338 3339 3340 3341 3241 3141 3040 3039 2939 2839 2939 2938 2837</Border>
  </Borders>
  <Routes>
    <Route Start="3019" End="0217" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3138" End="0339" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3226" End="0326" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3233" End="0334" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="0217" End="0416" Allegiance="AuCo" />
    <Route Start="0326" End="0525" Allegiance="AuCo" />
    <Route Start="0334" End="0531" Allegiance="AuCo" />
    <Route Start="0339" End="0638" Allegiance="AuCo" />
    <Route Start="0416" End="0518" Allegiance="AuCo" />
    <Route Start="0518" End="0920" Allegiance="AuCo" />
    <Route Start="0525" End="0624" Allegiance="AuCo" />
    <Route Start="0531" End="0732" Allegiance="AuCo" />
    <Route Start="0624" End="0824" Allegiance="AuCo" />
    <Route Start="0638" End="0937" Allegiance="AuCo" />
    <Route Start="0638" End="0940" Allegiance="AuCo" />
    <Route Start="0732" End="0833" Allegiance="AuCo" />
    <Route Start="0732" End="0931" Allegiance="AuCo" />
    <Route Start="0824" End="0924" Allegiance="AuCo" />
    <Route Start="0824" End="0928" Allegiance="AuCo" />
    <Route Start="0833" End="0937" Allegiance="AuCo" />
    <Route Start="0920" End="1020" Allegiance="AuCo" />
    <Route Start="0924" End="1124" Allegiance="AuCo" />
    <Route Start="0928" End="1026" Allegiance="AuCo" />
    <Route Start="0928" End="1131" Allegiance="AuCo" />
    <Route Start="0931" End="1131" Allegiance="AuCo" />
    <Route Start="0940" End="1001" EndOffsetY="1" Allegiance="AuCo" />
    <Route Start="1020" End="1121" Allegiance="AuCo" />
    <Route Start="1026" End="1125" Allegiance="AuCo" />
    <Route Start="1001" End="1239" StartOffsetY="1" Allegiance="AuCo" />
    <Route Start="1121" End="1124" Allegiance="AuCo" />
    <Route Start="1124" End="1125" Allegiance="AuCo" />
    <Route Start="1124" End="1223" Allegiance="AuCo" />
    <Route Start="1131" End="1232" Allegiance="AuCo" />
    <Route Start="1223" End="1423" Allegiance="AuCo" />
    <Route Start="1232" End="1535" Allegiance="AuCo" />
    <Route Start="1239" End="1338" Allegiance="AuCo" />
    <Route Start="1338" End="1535" Allegiance="AuCo" />
    <Route Start="1423" End="1523" Allegiance="AuCo" />
    <Route Start="1523" End="1724" Allegiance="AuCo" />
    <Route Start="1535" End="1634" Allegiance="AuCo" />
    <Route Start="1634" End="1835" Allegiance="AuCo" />
    <Route Start="1720" End="1821" Allegiance="AuCo" />
    <Route Start="1724" End="1822" Allegiance="AuCo" />
    <Route Start="1724" End="1825" Allegiance="AuCo" />
    <Route Start="1821" End="1822" Allegiance="AuCo" />
    <Route Start="1825" End="1828" Allegiance="AuCo" />
    <Route Start="1828" End="1932" Allegiance="AuCo" />
    <Route Start="1832" End="1835" Allegiance="AuCo" />
    <Route Start="1832" End="1932" Allegiance="AuCo" />
    <Route Start="2837" End="2937" Allegiance="SkHo" />
    <Route Start="2937" End="3138" Allegiance="SkHo" />
    <Route Start="3138" End="3239" Allegiance="SkHo" />
    <Route Start="3239" End="3202" EndOffsetY="1" Allegiance="SkHo" />
    <Route Start="3239" End="0337" EndOffsetX="1" Allegiance="SkHo" />
    <Route Start="3239" End="0338" EndOffsetX="1" Allegiance="SkHo" />
    <Route Start="0928" End="1128" Type="Trade" />
    <Route Start="1128" End="1230" Type="Trade" />
    <Route Start="1230" End="1331" Type="Trade" />
    <Route Start="1331" End="1631" Type="Trade" />
    <Route Start="1631" End="1832" Type="Trade" />
    <Route Start="1832" End="2033" Type="Trade" />
    <Route Start="2033" End="2233" Type="Trade" />
    <Route Start="2233" End="2435" Type="Trade" />
    <Route Start="2435" End="2634" Type="Trade" />
    <Route Start="2634" End="2737" Type="Trade" />
    <Route Start="2737" End="2837" Type="Trade" />
  </Routes>
  <Labels>
    <Label Hex="2716" Color="#8FA3BF" Size="large">The Moat</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.AuCo { color: #E32736; }
    route.AuCo { color: #1FA34A; }
    border.SkHo { color: #4C8DFF; }
    route.SkHo { color: #8FB8FF; }
  </Stylesheet>
</Sector>
