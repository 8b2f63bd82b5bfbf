<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Aure" Selected="true">
  <X>-1</X>
  <Y>-1</Y>
  <Name>Aurelane</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Valon</Subsector>
    <Subsector Index="B">Lorolus</Subsector>
    <Subsector Index="C">Tirica</Subsector>
    <Subsector Index="D">Feressara</Subsector>
    <Subsector Index="E">Auris</Subsector>
    <Subsector Index="F">Solemine</Subsector>
    <Subsector Index="G">Halence</Subsector>
    <Subsector Index="H">Serica</Subsector>
    <Subsector Index="I">Galora</Subsector>
    <Subsector Index="J">Rosidica</Subsector>
    <Subsector Index="K">Mereteon</Subsector>
    <Subsector Index="L">Halisora</Subsector>
    <Subsector Index="M">Palideon</Subsector>
    <Subsector Index="N">Loravia</Subsector>
    <Subsector Index="O">Haletant</Subsector>
    <Subsector Index="P">Valaris</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="AuCo">Aurelian Concord</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="AuCo" WrapLabel="true" LabelPosition="2619">0331 0430 0530 0629 0628 0627 0727 0726 0625 0624 0623 0723 0722 0821 0922 1021 1121 1220 1320 1419 1418 1417 1517 1617 1717 1816 1815 1915 2014 2013 2114 2214 2314 2413 2513 2514 2614 2714 2813 2914 3014 3015 3016 3117 3217 3318 3319 3320 3321 3322 3323 3324 3325 3326 3327 3328 3329 3330 3331 3332 3333 3334 3335 3336 3337 3338 3339 3340 3341 3241 3141 3041 2941 2841 2741 2641 2541 2441 2341 2241 2141 2041 1941 1841 1741 1641 1541 1441 1341 1241 1141 1041 1040 0940 0839 0739 0638 0738 0737 0736 0735 0734 0633 0632 0532 0431 0331</Border>
  </Borders>
  <Routes>
    <Route Start="0530" End="0629" Allegiance="AuCo" />
    <Route Start="0530" End="0631" Allegiance="AuCo" />
    <Route Start="0627" End="0629" Allegiance="AuCo" />
    <Route Start="0627" End="0725" Allegiance="AuCo" />
    <Route Start="0629" End="0731" Allegiance="AuCo" />
    <Route Start="0631" End="0633" Allegiance="AuCo" />
    <Route Start="0633" End="0734" Allegiance="AuCo" />
    <Route Start="0731" End="1030" Allegiance="AuCo" />
    <Route Start="0734" End="0935" Allegiance="AuCo" />
    <Route Start="0935" End="0936" Allegiance="AuCo" />
    <Route Start="0935" End="1133" Allegiance="AuCo" />
    <Route Start="0936" End="1137" Allegiance="AuCo" />
    <Route Start="1030" End="1229" Allegiance="AuCo" />
    <Route Start="1133" End="1231" Allegiance="AuCo" />
    <Route Start="1137" End="1537" Allegiance="AuCo" />
    <Route Start="1229" End="1230" Allegiance="AuCo" />
    <Route Start="1229" End="1528" Allegiance="AuCo" />
    <Route Start="1230" End="1231" Allegiance="AuCo" />
    <Route Start="1440" End="1402" EndOffsetY="1" Allegiance="AuCo" />
    <Route Start="1440" End="1638" Allegiance="AuCo" />
    <Route Start="1526" End="1528" Allegiance="AuCo" />
    <Route Start="1526" End="1624" Allegiance="AuCo" />
    <Route Start="1528" End="1829" Allegiance="AuCo" />
    <Route Start="1537" End="1637" Allegiance="AuCo" />
    <Route Start="1624" End="1722" Allegiance="AuCo" />
    <Route Start="1637" End="1638" Allegiance="AuCo" />
    <Route Start="1637" End="2036" Allegiance="AuCo" />
    <Route Start="1722" End="1820" Allegiance="AuCo" />
    <Route Start="1722" End="2122" Allegiance="AuCo" />
    <Route Start="1820" End="1919" Allegiance="AuCo" />
    <Route Start="1829" End="1931" Allegiance="AuCo" />
    <Route Start="1916" End="1919" Allegiance="AuCo" />
    <Route Start="1916" End="2116" Allegiance="AuCo" />
    <Route Start="1931" End="2032" Allegiance="AuCo" />
    <Route Start="2032" End="2034" Allegiance="AuCo" />
    <Route Start="2032" End="2232" Allegiance="AuCo" />
    <Route Start="2034" End="2035" Allegiance="AuCo" />
    <Route Start="2035" End="2036" Allegiance="AuCo" />
    <Route Start="2036" End="2139" Allegiance="AuCo" />
    <Route Start="2116" End="2316" Allegiance="AuCo" />
    <Route Start="2122" End="2219" Allegiance="AuCo" />
    <Route Start="2122" End="2322" Allegiance="AuCo" />
    <Route Start="2139" End="2239" Allegiance="AuCo" />
    <Route Start="2101" End="2440" StartOffsetY="1" Allegiance="AuCo" />
    <Route Start="2218" End="2219" Allegiance="AuCo" />
    <Route Start="2218" End="2316" Allegiance="AuCo" />
    <Route Start="2224" End="2322" Allegiance="AuCo" />
    <Route Start="2224" End="2326" Allegiance="AuCo" />
    <Route Start="2232" End="2333" Allegiance="AuCo" />
    <Route Start="2239" End="2440" Allegiance="AuCo" />
    <Route Start="2316" End="2414" Allegiance="AuCo" />
    <Route Start="2322" End="2422" Allegiance="AuCo" />
    <Route Start="2326" End="2426" Allegiance="AuCo" />
    <Route Start="2333" End="2431" Allegiance="AuCo" />
    <Route Start="2414" End="2513" Allegiance="AuCo" />
    <Route Start="2422" End="2820" Allegiance="AuCo" />
    <Route Start="2426" End="2427" Allegiance="AuCo" />
    <Route Start="2426" End="2626" Allegiance="AuCo" />
    <Route Start="2427" End="2429" Allegiance="AuCo" />
    <Route Start="2429" End="2430" Allegiance="AuCo" />
    <Route Start="2430" End="2431" Allegiance="AuCo" />
    <Route Start="2430" End="2630" Allegiance="AuCo" />
    <Route Start="2440" End="2639" Allegiance="AuCo" />
    <Route Start="2626" End="2927" Allegiance="AuCo" />
    <Route Start="2630" End="2731" Allegiance="AuCo" />
    <Route Start="2639" End="3039" Allegiance="AuCo" />
    <Route Start="2731" End="2831" Allegiance="AuCo" />
    <Route Start="2820" End="2922" Allegiance="AuCo" />
    <Route Start="2820" End="3019" Allegiance="AuCo" />
    <Route Start="2831" End="2933" Allegiance="AuCo" />
    <Route Start="2834" End="2933" Allegiance="AuCo" />
    <Route Start="2834" End="3037" Allegiance="AuCo" />
    <Route Start="2922" End="3025" Allegiance="AuCo" />
    <Route Start="2927" End="3025" Allegiance="AuCo" />
    <Route Start="2933" End="3033" Allegiance="AuCo" />
    <Route Start="3019" End="0217" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3025" End="3226" Allegiance="AuCo" />
    <Route Start="3033" End="3233" Allegiance="AuCo" />
    <Route Start="3037" End="3138" Allegiance="AuCo" />
    <Route Start="3039" End="3138" Allegiance="AuCo" />
    <Route Start="3039" End="3101" EndOffsetY="1" Allegiance="AuCo" />
    <Route Start="3138" End="0339" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3226" End="0326" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3233" End="0334" EndOffsetX="1" Allegiance="AuCo" />
  </Routes>
  <Labels>
    <Label Hex="0710" Color="#8FA3BF" Size="large" Wrap="true">The Long Quiet</Label>
    <Label Hex="2636" Size="small" Wrap="true">Diadem Cluster</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.AuCo { color: #E32736; }
    route.AuCo { color: #1FA34A; }
  </Stylesheet>
</Sector>
